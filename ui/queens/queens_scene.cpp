#include "ui/queens/queens_scene.h"

#include "ui/board/board_painting.h"
#include "ui/board/pieces.h"

namespace gridwright::ui {

namespace {

constexpr double landingTime = 0.35;

bool covers(Square queen, Square square) {
    const int down = std::abs(queen.row - square.row);
    const int across = std::abs(queen.column - square.column);
    return down == 0 || across == 0 || down == across;
}

bool holds(const std::vector<Square>& squares, Square square) {
    return std::ranges::find(squares, square) != squares.end();
}

/// How many squares a ray crosses before it leaves the board.
int distanceToEdge(Square from, Square direction, BoardSize size) {
    int distance = 0;
    while (size.contains({from.row + (distance + 1) * direction.row,
                          from.column + (distance + 1) * direction.column}))
        ++distance;
    return distance;
}

} // namespace

QueensScene::QueensScene(queens::Puzzle board, std::vector<Square> standing)
    : puzzle(std::move(board)), placed(std::move(standing)) {}

std::vector<Square> QueensScene::landed() const {
    std::vector<Square> all = placed;
    if (arrival && arrival->time >= landingTime)
        all.push_back(arrival->square);
    return all;
}

std::vector<Square> QueensScene::onlyCoveredBy(Square queen) const {
    std::vector<Square> others = landed();
    if (std::erase(others, queen) == 0)
        return {};
    std::vector<Square> squares = queens::uncovered(size(), others);
    std::erase_if(squares, [queen](Square square) { return !covers(queen, square); });
    return squares;
}

std::vector<std::pair<Square, Square>> QueensScene::attacks() const {
    std::vector<std::pair<Square, Square>> pairs;
    if (puzzle.independent)
        for (const Square a : placed)
            for (const Square b : placed)
                if (a < b && covers(a, b))
                    pairs.emplace_back(a, b);
    return pairs;
}

double QueensScene::rayLength() const {
    return arrival ? phase(arrival->time, landingTime, 0.9) * std::max(size().rows, size().columns)
                   : 0;
}

double QueensScene::coverage(Square square) const {
    if (std::ranges::any_of(placed, [square](Square queen) { return covers(queen, square); }))
        return 1;
    if (!arrival || !covers(arrival->square, square))
        return 0;
    const int distance = std::max(std::abs(arrival->square.row - square.row),
                                  std::abs(arrival->square.column - square.column));
    return phase(rayLength(), distance, distance + 1);
}

void QueensScene::paintSquares(const Canvas& canvas) const {
    const Colors& colors = canvas.colors;
    const bool large = canvas.geometry.cell() >= 8;
    for (int row = 0; row < size().rows; ++row) {
        for (int column = 0; column < size().columns; ++column) {
            const Square square{row, column};
            const double covered = coverage(square);
            const QColor plain = (row + column) % 2 == 0 ? colors.lightSquare : colors.darkSquare;
            canvas.painter.setRenderHint(QPainter::Antialiasing, false);
            canvas.painter.fillRect(canvas.geometry.rect(square),
                                    blended(plain, colors.covered, 0.42 * covered));
            if (marksUncovered && large && covered < 1)
                paintDot(canvas, canvas.geometry.centre(square),
                         (1 + canvas.geometry.cell() * 0.05) * (1 - covered), colors.quietText);
        }
    }
}

void QueensScene::paintQueen(const Canvas& canvas, Square square, const QRectF& cell) const {
    const bool added = !puzzle.pinned.empty() && !holds(puzzle.pinned, square);
    paintPiece(canvas, Piece::Queen, cell, added ? canvas.colors.accent : canvas.colors.piece);
}

void QueensScene::paintArrival(const Canvas& canvas, Arrival arriving) const {
    const double cell = canvas.geometry.cell();
    const double height = 1 - phase(arriving.time, 0, landingTime);
    QRectF place(0, 0, cell * (1 + 0.5 * height), cell * (1 + 0.5 * height));
    place.moveCenter(canvas.geometry.centre(arriving.square) -
                     QPointF(0, 0.6 * cell * height * (2 - height)));
    canvas.painter.setOpacity(phase(arriving.time, 0, landingTime / 2));
    paintQueen(canvas, arriving.square, place);
    canvas.painter.setOpacity(1);
}

void QueensScene::paint(const Canvas& canvas) const {
    QPainter& painter = canvas.painter;
    const double cell = canvas.geometry.cell();
    heat ? heat->paint(canvas, landed()) : paintSquares(canvas);
    paintFrame(canvas);
    if (arrival && !heat && rayLength() > 0) {
        const QPointF centre = canvas.geometry.centre(arrival->square);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(blended(canvas.colors.accent, canvas.colors.covered, 0.25),
                            std::max(1.0, cell / 26)));
        for (const int down : {-1, 0, 1})
            for (const int across : {-1, 0, 1})
                if (down != 0 || across != 0) {
                    const double room = distanceToEdge(arrival->square, {down, across}, size());
                    painter.drawLine(centre, centre + QPointF(across, down) * cell *
                                                          std::min(rayLength(), room + 0.4));
                }
    }
    if (canvas.pointer) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(canvas.colors.accent, std::max(1.5, cell / 28)));
        painter.setBrush(withAlpha(canvas.colors.accent, 0.3));
        const double gap = cell / 7;
        for (const Square square : onlyCoveredBy(*canvas.pointer))
            painter.drawRoundedRect(canvas.geometry.rect(square).adjusted(gap, gap, -gap, -gap),
                                    gap, gap);
    }
    for (const Square square : puzzle.forbidden)
        paintCross(canvas, canvas.geometry.rect(square));
    for (const Square square : puzzle.pinned)
        paintPlate(canvas, canvas.geometry.rect(square));
    for (const auto& [from, to] : attacks())
        paintBeam(canvas, from, to);
    for (const Square queen : placed)
        paintQueen(canvas, queen, canvas.geometry.rect(queen));
    if (arrival)
        paintArrival(canvas, *arrival);
}

void QueensScene::paintLegend(const Canvas& canvas, const QRectF& area) const {
    if (heat)
        heat->paintLegend(canvas, area);
}

QString QueensScene::explain(Square pointer) const {
    if (!holds(landed(), pointer))
        return {};
    const auto count = static_cast<int>(onlyCoveredBy(pointer).size());
    return count == 0 ? tr("Other queens cover everything that this one does.")
                      : tr("Only this queen covers the %n boxed square(s).", nullptr, count);
}

QString QueensScene::describe(Square square) const {
    QStringList facts;
    if (holds(puzzle.pinned, square))
        facts << tr("pinned");
    if (holds(puzzle.forbidden, square))
        facts << tr("forbidden");
    if (holds(landed(), square))
        facts << tr("queen, the only cover of %n square(s)", nullptr,
                    static_cast<int>(onlyCoveredBy(square).size()));
    else
        facts << (coverage(square) > 0 ? tr("covered") : tr("uncovered"));
    if (heat)
        facts << heat->describe(square);
    return facts.join(tr(", "));
}

} // namespace gridwright::ui
