#include "ui/flip/flip_scene.h"

#include "ui/board/board_painting.h"

#include <cmath>
#include <numbers>
#include <tuple>

namespace gridwright::ui {

namespace {

// The cells are the puzzle's own black and white in every theme.
QColor tileColor(bool black) {
    return black ? Qt::black : Qt::white;
}

void paintTiles(const Canvas& canvas, const flip::Picture& tiles) {
    canvas.painter.setRenderHint(QPainter::Antialiasing, false);
    canvas.painter.fillRect(canvas.geometry.board(), tileColor(false));
    for (int row = 0; row < tiles.side(); ++row) {
        for (int start = 0; start < tiles.side(); ++start) {
            int end = start;
            while (end < tiles.side() && tiles.isBlack({row, end}))
                ++end;
            if (end > start)
                canvas.painter.fillRect(QRectF(canvas.geometry.gridPoint({row, start}),
                                               canvas.geometry.gridPoint({row + 1, end})),
                                        tileColor(true));
            start = end;
        }
    }
}

/// How far one tile of a turning square has turned. A wave runs from the top left corner.
double tileTurn(Square cell, flip::Move move, double turn) {
    const int down = cell.row - move.corner.row;
    const int across = cell.column - move.corner.column;
    if (down < 0 || across < 0 || down >= move.side || across >= move.side)
        return 0;
    const double delay = 0.45 * (down + across) / (2 * move.side - 1);
    return phase(turn, delay, delay + 0.55);
}

void paintTurning(const Canvas& canvas, const flip::Picture& tiles, flip::Move move, double turn) {
    QPainter& painter = canvas.painter;
    const bool detailed = canvas.geometry.cell() >= 20 && move.side <= 16;
    painter.setPen(Qt::NoPen);
    painter.fillRect(canvas.geometry.rect(Region{move.corner, move.side}), QColor(0x7b8394));
    for (int row = move.corner.row; row < move.corner.row + move.side; ++row) {
        for (int column = move.corner.column; column < move.corner.column + move.side; ++column) {
            const double share = eased(tileTurn({row, column}, move, turn));
            const double angle = share * std::numbers::pi;
            const QRectF cell = canvas.geometry.rect(Square{row, column});
            QColor face = tileColor(tiles.isBlack({row, column}) != (share > 0.5));
            if (detailed)
                face = blended(face, Qt::gray, 0.25 * std::sin(angle));
            const double reach = cell.width() / 2 * std::cos(angle);
            const double middle = cell.center().x();
            const bool tilted = detailed && share > 0 && share < 1;
            if (detailed)
                painter.setRenderHint(QPainter::Antialiasing, tilted);
            if (!tilted) {
                painter.fillRect(QRectF(middle - std::abs(reach), cell.top(), 2 * std::abs(reach),
                                        cell.height()),
                                 face);
                continue;
            }
            const double recede = cell.height() * 0.14 * std::sin(angle);
            painter.setBrush(face);
            painter.drawConvexPolygon(QPolygonF({{middle - reach, cell.top()},
                                                 {middle + reach, cell.top() + recede},
                                                 {middle + reach, cell.bottom() - recede},
                                                 {middle - reach, cell.bottom()}}));
        }
    }
}

void paintTarget(const Canvas& canvas, const FlipScene& scene, const flip::Picture& target) {
    const double radius = canvas.geometry.cell() * 0.13 + 0.3;
    for (int row = 0; row < target.side(); ++row) {
        for (int column = 0; column < target.side(); ++column) {
            const Square cell{row, column};
            const double turned = scene.outlined ? tileTurn(cell, *scene.outlined, scene.turn) : 0;
            const bool edgeOn = turned > 0.25 && turned < 0.75;
            if (!edgeOn && (scene.tiles.isBlack(cell) != (turned > 0.5)) != target.isBlack(cell))
                paintDot(canvas, canvas.geometry.centre(cell), radius,
                         tileColor(target.isBlack(cell)));
        }
    }
}

} // namespace

void FlipScene::paint(const Canvas& canvas) const {
    paintTiles(canvas, tiles);
    if (outlined && turn > 0)
        paintTurning(canvas, tiles, *outlined, turn);
    if (canvas.geometry.cell() >= 6)
        paintGridLines(canvas, QColor(0x8d939e));
    paintFrame(canvas);
    if (target)
        paintTarget(canvas, *this, *target);

    canvas.painter.setBrush(Qt::NoBrush);
    canvas.painter.setPen(QPen(canvas.colors.mark, 2));
    for (const flip::Move move : sketched)
        canvas.painter.drawRect(canvas.geometry.rect(Region{move.corner, move.side}));
    if (outlined)
        paintOutline(canvas, {outlined->corner, outlined->side}, canvas.colors.mark);

    const double radius = std::min(6.0, canvas.geometry.cell() * 0.22);
    for (const Square corner : oddCorners) {
        if (radius >= 3)
            paintDot(canvas, canvas.geometry.gridPoint(corner), radius + 1.5, Qt::white);
        paintDot(canvas, canvas.geometry.gridPoint(corner), radius, QColor(0xe0306a));
    }
}

std::optional<Region> FlipScene::changeFrom(const Scene& earlier) const {
    const auto* before = dynamic_cast<const FlipScene*>(&earlier);
    const auto allButTurn = [](const FlipScene& scene) {
        return std::tie(scene.tiles, scene.target, scene.outlined, scene.sketched,
                        scene.oddCorners);
    };
    if (!before || !outlined || allButTurn(*before) != allButTurn(*this))
        return std::nullopt;
    return Region{outlined->corner, outlined->side};
}

QString FlipScene::describe(Square square) const {
    const bool black = tiles.isBlack(square);
    if (target && target->isBlack(square) != black)
        return black ? tr("black, should be white") : tr("white, should be black");
    return black ? tr("black") : tr("white");
}

} // namespace gridwright::ui
