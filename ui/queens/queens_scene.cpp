#include "ui/queens/queens_scene.h"

#include "games/queens/queens_game.h"
#include "ui/board/board_painting.h"
#include "ui/board/pieces.h"

#include <cmath>
#include <set>

namespace gridwright::ui {

QueensScene::QueensScene(queens::Puzzle board, std::vector<Square> standing)
    : puzzle(std::move(board)), placed(std::move(standing)) {}

std::vector<Square> QueensScene::landed() const {
    std::vector<Square> all = placed;
    if (arrival && arrival->time >= Arrival::landing)
        all.push_back(arrival->square);
    return all;
}

std::vector<Square> QueensScene::onlyCoveredBy(Square queen) const {
    std::vector<Square> others = landed();
    if (std::erase(others, queen) == 0)
        return {};
    std::vector<Square> squares = queens::uncovered(size(), others);
    std::erase_if(squares, [queen](Square square) { return !sees(queen, square); });
    return squares;
}

double QueensScene::coverage(Square square) const {
    if (std::ranges::any_of(placed, [square](Square queen) { return sees(queen, square); }))
        return 1;
    if (!arrival || !sees(arrival->square, square))
        return 0;
    const int distance = std::max(std::abs(arrival->square.row - square.row),
                                  std::abs(arrival->square.column - square.column));
    return phase(arrival->rayLength(size()), distance, distance + 1);
}

bool QueensScene::drawsSeats() const {
    return 5 * std::ssize(puzzle.forbidden) >= std::ptrdiff_t{2} * size().rows * size().columns;
}

std::vector<Square> QueensScene::seats() const {
    const std::set<Square> closed(puzzle.forbidden.begin(), puzzle.forbidden.end());
    std::vector<Square> open = queens::uncovered(size(), {});
    std::erase_if(open, [&](Square square) { return closed.contains(square); });
    return open;
}

std::optional<std::vector<Square>> QueensScene::seersOf(Square square) const {
    if (!showsSeers || coverage(square) > 0)
        return std::nullopt;
    return seatsSeeing({puzzle, placed, marks}, square);
}

/// A seat that is crossed out sinks back into the board, as they all do once it is solved.
void QueensScene::paintSeats(const Canvas& canvas) const {
    const double sunk = canvas.colors.monochrome ? 1 : 0.4;
    std::vector<Square> open = seats();
    const auto firstCrossed = std::partition(
        open.begin(), open.end(), [this](Square seat) { return !contains(marks, seat); });
    canvas.painter.setOpacity(std::lerp(1.0, sunk, win));
    paintOn(canvas, seatGlyph(canvas), {open.begin(), firstCrossed});
    canvas.painter.setOpacity(sunk);
    paintOn(canvas, seatGlyph(canvas), {firstCrossed, open.end()});
    canvas.painter.setOpacity(1);
}

void QueensScene::paintUncovered(const Canvas& canvas) const {
    const Glyph dot = uncoveredGlyph(canvas);
    std::vector<QPointF> whole;
    std::vector<QPointF> small;
    for (const Square square : queens::uncovered(size(), placed)) {
        // A dot makes way for a cross.
        const bool isCrossed =
            contains(marks, square) || (!drawsSeats() && contains(puzzle.forbidden, square));
        const QPointF centre = canvas.geometry.centre(square) +
                               QPointF(0, isCrossed ? 0.3 * canvas.geometry.cell() : 0);
        if (const double covered = coverage(square); covered == 0)
            (picksOutApart && rings.sharesSeatWith(square) ? small : whole).push_back(centre);
        else if (covered < 1)
            paintGlyph(canvas.painter, scaled(dot, 1 - covered), centre);
    }
    paintGlyph(canvas.painter, dot, whole);
    paintGlyph(canvas.painter, scaled(dot, 0.45), small);
}

void QueensScene::paintPointedAt(const Canvas& canvas, Square pointer) const {
    const std::optional<std::vector<Square>> seers = seersOf(pointer);
    if (!seers) {
        if (showsOnlyCover)
            paintOn(canvas, bracketGlyph(canvas), onlyCoveredBy(pointer));
        return;
    }
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    canvas.painter.setPen(QPen(canvas.colors.accent, 1));
    for (const Square seat : *seers)
        canvas.painter.drawLine(canvas.geometry.centre(pointer), canvas.geometry.centre(seat));
    // Where nearly every square is open, the lines say it all, and brackets would crowd the board.
    if (drawsSeats())
        paintOn(canvas, bracketGlyph(canvas), *seers);
    else
        paintOn(canvas, scaled(bracketGlyph(canvas), 0.5), *seers);
}

void QueensScene::paintQueens(const Canvas& canvas) const {
    const auto isPinned = [this](Square square) { return contains(puzzle.pinned, square); };
    const Glyph given = pieceGlyph(canvas, Piece::Queen, canvas.colors.piece);
    const Glyph added =
        puzzle.pinned.empty() ? given : pieceGlyph(canvas, Piece::Queen, canvas.colors.accent);
    std::vector<Square> standing = placed;
    const auto firstAdded = std::partition(standing.begin(), standing.end(), isPinned);
    paintOn(canvas, given, {standing.begin(), firstAdded});
    paintOn(canvas, added, {firstAdded, standing.end()});
    if (arrival)
        arrival->paintPiece(canvas, isPinned(arrival->square) ? given : added);
}

void QueensScene::paint(const Canvas& canvas) const {
    QPainter& painter = canvas.painter;
    const double cell = canvas.geometry.cell();
    heat ? heat->paint(canvas, landed()) : paintChequers(canvas, drawsSeats() ? 1 - win : 0);
    paintFrame(canvas, heat ? 0 : win);
    if (!drawsSeats())
        paintOn(canvas, crossGlyph(canvas, Cross::Forbidden), puzzle.forbidden);
    else if (!heat)
        paintSeats(canvas);
    rings.paint(canvas);
    if (win < 0.25) {
        painter.setOpacity(1 - phase(win, 0, 0.25));
        paintOn(canvas, crossGlyph(canvas, Cross::Pencilled), marks);
        painter.setOpacity(1);
    }
    if (arrival && !heat)
        arrival->paintRays(canvas);
    if (win > 0 && !heat)
        paintSalute(canvas, placed, win, canvas.colors.gold, canvas.colors.darkSquare);
    if (canvas.pointer && (win == 0 || win == 1))
        paintPointedAt(canvas, *canvas.pointer);
    if (marksUncovered && !heat && cell >= 8)
        paintUncovered(canvas);
    paintOn(canvas, plateGlyph(canvas), puzzle.pinned);
    for (const auto& [from, to] : attackingPairs(puzzle, placed))
        paintClash(canvas, from, to);
    paintQueens(canvas);
}

void QueensScene::paintLegend(const Canvas& canvas, const QRectF& area) const {
    if (heat)
        heat->paintLegend(canvas, area);
}

QString QueensScene::explain(Square pointer) const {
    if (const std::optional<std::vector<Square>> seers = seersOf(pointer))
        return seers->empty() ? tr("No seat that is left sees this square.")
                              : tr("This square is seen from the %n bracketed seat(s).", nullptr,
                                   static_cast<int>(seers->size()));
    if (!contains(landed(), pointer) || !showsOnlyCover)
        return {};
    const auto count = static_cast<int>(onlyCoveredBy(pointer).size());
    return count == 0 ? tr("Other queens cover everything that this one does.")
                      : tr("Only this queen covers the %n bracketed square(s).", nullptr, count);
}

void QueensScene::paintGhost(const Canvas& canvas, Region region) const {
    paintGhostPiece(canvas, Piece::Queen, region.corner);
}

QString QueensScene::describe(Square square) const {
    QStringList facts;
    if (contains(puzzle.pinned, square))
        facts << tr("pinned");
    if (contains(puzzle.forbidden, square))
        facts << tr("forbidden");
    else if (drawsSeats())
        //: A seat is a square on which a queen may stand.
        facts << tr("seat");
    if (contains(marks, square))
        facts << tr("crossed out");
    if (contains(landed(), square))
        facts << tr("queen, the only cover of %n square(s)", nullptr,
                    static_cast<int>(onlyCoveredBy(square).size()));
    else
        facts << (coverage(square) > 0 ? tr("covered") : tr("uncovered"));
    if (const std::optional<std::vector<Square>> seers = seersOf(square))
        facts << tr("seen from %n seat(s)", nullptr, static_cast<int>(seers->size()));
    facts << rings.describe(square);
    if (heat)
        facts << heat->describe(square);
    return facts.join(tr(", "));
}

} // namespace gridwright::ui
