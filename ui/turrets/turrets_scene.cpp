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
    return 1 /
           (std::cos(turned) + std::sin(turned) + 0.2 * std::sin(scene.fold * std::numbers::pi));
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

/// Tints the column and diagonals of the square under the pointer, which are hard to follow.
void paintSightLines(const Canvas& canvas, Square from) {
    const BoardSize size = canvas.geometry.size();
    for (int row = 0; row < size.rows; ++row)
        for (const int slope : {-1, 0, 1})
            if (const Square seen{row, from.column + slope * (row - from.row)};
                row != from.row && size.contains(seen))
                canvas.painter.fillRect(canvas.geometry.rect(seen),
                                        withAlpha(canvas.colors.accent, 0.08));
}

} // namespace

TurretsScene::TurretsScene(const turrets::Panel& whole, const std::optional<turrets::Panel>& fixed)
    : panel(whole), given(fixed), clashes(turrets::clashes(whole)) {}

Square TurretsScene::placed(Square square) const {
    return transformed(square, image.value_or(Symmetry::Identity), size());
}

bool TurretsScene::isGiven(Square turret) const {
    return given && given->column(turret.row) == turret.column;
}

void TurretsScene::paintPanel(const Canvas& canvas, const QTransform& motion) const {
    QPainter& painter = canvas.painter;
    const BoardGeometry& geometry = canvas.geometry;
    const QColor face = blended(canvas.colors.lightSquare, canvas.colors.darkSquare, 0.3);
    const QColor lines = blended(face, canvas.colors.frame, geometry.cell() < 8 ? 0.18 : 0.4);
    if (turn == 0 && fold == 0) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.fillRect(geometry.board(), face);
        if (geometry.cell() >= 4)
            paintGridLines(canvas, lines);
        paintFrame(canvas);
        return;
    }
    const QRectF board = geometry.board();
    painter.setRenderHint(QPainter::Antialiasing, false);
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

void TurretsScene::paintTurrets(const Canvas& canvas, const QTransform& motion,
                                double scale) const {
    QPainter& painter = canvas.painter;
    painter.setOpacity(opacity);
    if (image) {
        // The corner that began at the top left is marked, so that the eye can follow it.
        const QRectF board = canvas.geometry.board();
        const Square end = transformed({0, 0}, *image, {2, 2});
        const QPointF corner =
            canvas.geometry.gridPoint({end.row * panel.side(), end.column * panel.side()});
        const QPointF inward =
            (board.center() - corner) * (board.width() < smallestDecoratedBoard ? 0.4 : 0.11);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(canvas.colors.mark);
        painter.drawConvexPolygon(motion.map(
            QPolygonF({corner, corner + QPointF(inward.x(), 0), corner + QPointF(0, inward.y())})));
    }
    for (const Square turret : panel.turrets()) {
        QRectF cell(0, 0, canvas.geometry.cell() * scale, canvas.geometry.cell() * scale);
        cell.moveCenter(motion.map(canvas.geometry.centre(placed(turret))));
        if (isGiven(turret))
            paintPlate(canvas, cell);
        paintPiece(canvas, Piece::Turret, cell,
                   !given || isGiven(turret) ? canvas.colors.piece : canvas.colors.accent);
    }
    painter.setOpacity(1);
}

void TurretsScene::paint(const Canvas& canvas) const {
    const QTransform motion = motionOf(*this, canvas.geometry.board());
    paintPanel(canvas, motion);
    if (canvas.pointer && !image)
        paintSightLines(canvas, *canvas.pointer);
    if (axis)
        paintAxis(canvas, *axis);

    // Of the turrets on one line only neighbours are joined, or there could be thousands of beams.
    std::set<std::pair<int, int>> joined;
    for (const auto& [upper, lower] : clashes)
        if (joined.emplace(upper.row, (lower.column - upper.column) / (lower.row - upper.row))
                .second)
            paintBeam(canvas, upper, lower);
    paintTurrets(canvas, motion, shrinkage(*this));
}

QString TurretsScene::describe(Square square) const {
    for (const Square turret : panel.turrets()) {
        if (placed(turret) != square)
            continue;
        const QString what = isGiven(turret) ? tr("fixed turret") : tr("turret");
        const bool clashing = std::ranges::any_of(clashes, [turret](const turrets::Clash& clash) {
            return clash.upper == turret || clash.lower == turret;
        });
        return clashing ? tr("%1, in a clash").arg(what) : what;
    }
    return tr("empty");
}

} // namespace gridwright::ui
