#include "ui/turrets/turrets_scene.h"

#include "ui/board/board_painting.h"
#include "ui/board/pieces.h"

#include <cmath>
#include <numbers>
#include <set>

namespace gridwright::ui {

namespace {

constexpr double smallestDecoratedBoard = 120;

/// Degrees clockwise from upright.
double axisAngle(Symmetry mirror) {
    switch (mirror) {
    case Symmetry::AntiDiagonalMirror:
        return 45;
    case Symmetry::HorizontalMirror:
        return 90;
    case Symmetry::DiagonalMirror:
        return -45;
    default:
        return 0;
    }
}

/// The panel shrinks as it moves, so that its corners stay inside the board's place.
double shrinkage(const TurretsScene& scene) {
    const double turned = scene.turn * std::numbers::pi / 2;
    return 1 / (std::abs(std::cos(turned)) + std::abs(std::sin(turned)) +
                0.2 * std::sin(scene.fold * std::numbers::pi));
}

QTransform motionOf(const TurretsScene& scene, const QRectF& board) {
    // QTransform's eye is 1024 units away, so this width sets how strong the perspective is.
    const double unit = board.width() / 300;
    const double angle = axisAngle(scene.axis.value_or(Symmetry::VerticalMirror));
    QTransform motion;
    motion.translate(board.center().x(), board.center().y());
    motion.scale(unit * shrinkage(scene), unit * shrinkage(scene));
    motion.rotate(90 * scene.turn + angle);
    motion.rotate(180 * scene.fold, Qt::YAxis);
    motion.rotate(-angle);
    motion.scale(1 / unit, 1 / unit);
    motion.translate(-board.center().x(), -board.center().y());
    return motion;
}

void paintAxis(const Canvas& canvas, Symmetry mirror) {
    const QRectF board = canvas.geometry.board();
    const QPointF along = QTransform().rotate(axisAngle(mirror)).map(QPointF(0, 1));
    const QPointF half =
        along * board.width() / 2 / std::max(std::abs(along.x()), std::abs(along.y()));
    const bool large = board.width() >= smallestDecoratedBoard;
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    canvas.painter.setPen(QPen(canvas.colors.mark, large ? 2.5 : 1, Qt::DashLine, Qt::FlatCap));
    canvas.painter.drawLine(board.center() - half, board.center() + half);
}

/// The corner that began at the top left has a pennant along what was the top edge. Its two sides
/// differ, so that each of the eight images has its own.
void paintFirstCorner(const Canvas& canvas, Symmetry image, const QTransform& motion) {
    const QRectF board = canvas.geometry.board();
    const auto cornerOf = [&](Square given) {
        const int side = canvas.geometry.size().rows;
        const Square end = transformed(given, image, {2, 2});
        return canvas.geometry.gridPoint({end.row * side, end.column * side});
    };
    const QPointF corner = cornerOf({0, 0});
    const double length = board.width() < smallestDecoratedBoard ? 0.55 : 0.22;
    const QPolygonF pennant({corner, corner + (cornerOf({0, 1}) - corner) * length,
                             corner + (cornerOf({1, 0}) - corner) * length / 3});
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(canvas.colors.mark);
    canvas.painter.drawConvexPolygon(motion.map(pennant));
}

/// The lines of the square under the pointer, which are hard to follow. A tint would pass for
/// the shading.
void paintSightLines(const Canvas& canvas, Square from) {
    canvas.painter.setRenderHint(QPainter::Antialiasing, false);
    canvas.painter.setPen(QPen(blended(canvas.colors.panel, canvas.colors.accent, 0.5), 1));
    canvas.painter.drawLines(raysFrom(canvas.geometry, from, 0.5, canvas.geometry.size().rows));
}

} // namespace

TurretsScene::TurretsScene(const turrets::Panel& whole, const std::optional<turrets::Panel>& fixed)
    : panel(whole), given(fixed), clashes(turrets::clashes(whole)) {}

bool TurretsScene::isGiven(Square turret) const {
    return given && given->column(turret.row) == turret.column;
}

void TurretsScene::paintPanel(const Canvas& canvas, const QTransform& motion) const {
    QPainter& painter = canvas.painter;
    const BoardGeometry& geometry = canvas.geometry;
    const QColor face = canvas.colors.panel;
    const QColor lines = canvas.colors.monochrome
                             ? canvas.colors.frame
                             : blended(face, canvas.colors.frame, geometry.cell() < 8 ? 0.18 : 0.4);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (!isMoving()) {
        painter.fillRect(geometry.board(), face);
        if (shadesAttacked && !image)
            paintShading(canvas, attacked(), 1 - phase(win, 0, 0.25));
        if (shadesAttacked && !canvas.colors.monochrome)
            paintShading(canvas, marks, 1 - phase(win, 0, 0.25));
        if (geometry.cell() >= 4)
            paintGridLines(canvas, blended(lines, face, canvas.colors.monochrome ? 0 : 0.65 * win));
        paintFrame(canvas, win);
        return;
    }
    const QRectF board = geometry.board();
    painter.setPen(Qt::NoPen);
    painter.setBrush(blended(face, canvas.colors.frame, 0.35 * std::sin(fold * std::numbers::pi)));
    painter.drawConvexPolygon(motion.map(QPolygonF(board)));
    painter.setRenderHint(QPainter::Antialiasing, panel.side() <= 32);
    painter.setPen(QPen(lines, 0));
    // A fine grid shimmers as it turns, and is slow to draw.
    const int spacing = panel.side() <= 32 ? 1 : 5;
    for (int line = spacing; line < panel.side(); line += spacing) {
        const QPointF at = geometry.gridPoint({line, line});
        painter.drawLine(motion.map(QLineF(at.x(), board.top(), at.x(), board.bottom())));
        painter.drawLine(motion.map(QLineF(board.left(), at.y(), board.right(), at.y())));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(canvas.colors.frame, 0));
    painter.drawPolyline(motion.map(QPolygonF(board)));
}

std::vector<Square> TurretsScene::attacked() const {
    const int side = panel.side();
    std::vector<bool> columns(side);
    std::vector<bool> rising(2 * static_cast<std::size_t>(side));
    std::vector<bool> falling = rising;
    for (const auto [row, column] : panel.turrets())
        columns[column] = rising[row + column] = falling[row - column + side] = true;
    std::vector<Square> squares;
    for (int row = 0; row < side; ++row) {
        const std::optional<int> own = panel.column(row);
        for (int column = 0; column < side; ++column)
            if (own != column &&
                (own || columns[column] || rising[row + column] || falling[row - column + side]))
                squares.push_back({row, column});
    }
    return squares;
}

std::vector<Square> TurretsScene::placed(std::vector<Square> squares) const {
    for (Square& square : squares)
        square = transformed(square, image.value_or(Symmetry::Identity), size());
    return squares;
}

void TurretsScene::paintTurrets(const Canvas& canvas, const QTransform& motion) const {
    std::vector<QPointF> fixed;
    std::vector<QPointF> added;
    for (const Square turret : panel.turrets())
        (isGiven(turret) ? fixed : added)
            .push_back(motion.map(canvas.geometry.centre(placed({turret}).front())));
    const auto paintAll = [&](const Glyph& glyph, const std::vector<QPointF>& centres) {
        paintGlyph(canvas.painter, scaled(glyph, shrinkage(*this)), centres);
    };
    const Colors& colors = canvas.colors;
    paintAll(plateGlyph(canvas), fixed);
    paintAll(pieceGlyph(canvas, Piece::Turret, colors.piece), fixed);
    const Glyph own =
        pieceGlyph(canvas, Piece::Turret, fixed.empty() ? colors.piece : colors.accent);
    paintAll(own, added);
    if (arrival)
        arrival->paintPiece(canvas, own);
}

void TurretsScene::paint(const Canvas& canvas) const {
    QPainter& painter = canvas.painter;
    const QTransform motion = isMoving() ? motionOf(*this, canvas.geometry.board()) : QTransform();
    paintPanel(canvas, motion);
    if (canvas.pointer && !image && win == 0)
        paintSightLines(canvas, *canvas.pointer);
    painter.setOpacity(opacity);
    paintBlocked(canvas, placed(panel.blocked()), motion, win);
    if (image)
        paintFirstCorner(canvas, *image, motion);
    if (win < 0.25) {
        painter.setOpacity(1 - phase(win, 0, 0.25));
        paintOn(canvas, crossGlyph(canvas, Cross::Pencilled), marks);
    }
    painter.setOpacity(1);
    if (win > 0 && !isMoving())
        paintSalute(canvas, placed(panel.turrets()), win, canvas.colors.laser, canvas.colors.panel);
    if (axis)
        paintAxis(canvas, *axis);
    if (arrival)
        arrival->paintRays(canvas);

    // Of the turrets on one line only neighbours are joined, or there could be thousands of beams.
    std::set<std::pair<int, int>> joined;
    for (const auto& [upper, lower] : clashes)
        if (joined.emplace(upper.row, (lower.column - upper.column) / (lower.row - upper.row))
                .second)
            paintClash(canvas, upper, lower);
    painter.setOpacity(opacity);
    paintTurrets(canvas, motion);
    painter.setOpacity(1);
}

void TurretsScene::paintGhost(const Canvas& canvas, Region region) const {
    paintGhostPiece(canvas, Piece::Turret, region.corner);
}

QString TurretsScene::describe(Square square) const {
    const auto holds = [square](const std::vector<Square>& squares) {
        return std::ranges::find(squares, square) != squares.end();
    };
    for (const Square turret : panel.turrets()) {
        if (!holds(placed({turret})))
            continue;
        const bool clashing = std::ranges::any_of(clashes, [turret](const turrets::Clash& clash) {
            return clash.upper == turret || clash.lower == turret;
        });
        if (isGiven(turret))
            return clashing ? tr("fixed turret, in a clash") : tr("fixed turret");
        return clashing ? tr("turret, in a clash") : tr("turret");
    }
    if (holds(placed(panel.blocked())))
        return tr("blocked");
    if (holds(marks))
        return tr("crossed out");
    return shadesAttacked && !image && holds(attacked()) ? tr("attacked") : tr("empty");
}

} // namespace gridwright::ui
