#include "ui/flip/flip_scene.h"

#include "ui/board/board_painting.h"

#include <tuple>

namespace gridwright::ui {

namespace {

void paintTarget(const Canvas& canvas, const FlipScene& scene, const flip::Picture& target) {
    std::vector<Square> toBlacken;
    std::vector<Square> toWhiten;
    for (int row = 0; row < target.side(); ++row) {
        for (int column = 0; column < target.side(); ++column) {
            const Square cell{row, column};
            const double turned = scene.outlined ? tileTurn(cell, *scene.outlined, scene.turn) : 0;
            const bool edgeOn = turned > 0.25 && turned < 0.75;
            const bool black = scene.tiles.isBlack(cell) != (turned > 0.5);
            if (!edgeOn && black != target.isBlack(cell))
                (black ? toWhiten : toBlacken).push_back(cell);
        }
    }
    paintInsets(canvas, toBlacken, true);
    paintInsets(canvas, toWhiten, false);
}

/// Each lies a little inside its square, so that two which share an edge can be told apart.
void paintSketches(const Canvas& canvas, const std::vector<flip::Move>& moves, Qt::PenStyle style) {
    QPainter& painter = canvas.painter;
    const double cell = canvas.geometry.cell();
    const bool roomy = cell >= 24;
    // Neither theme's accent shows on both black and white.
    QPen pen(style == Qt::SolidLine ? QColor(0x3f7cf5) : QColor(0x0f9d8f),
             roomy ? std::max(1.6, strokeWidth(canvas) * 0.6) : 1, style);
    painter.setRenderHint(QPainter::Antialiasing, roomy);
    painter.setBrush(Qt::NoBrush);
    for (const flip::Move move : moves) {
        const double inset = roomy ? cell * (0.08 + 0.055 * (move.side % 3)) : 0;
        const QRectF rect = canvas.geometry.rect(Region{move.corner, move.side})
                                .adjusted(inset, inset, -inset, -inset);
        if (canvas.colors.monochrome) {
            painter.setPen(QPen(Qt::white, 2.4 * pen.widthF()));
            painter.drawRect(rect);
            pen = QPen(Qt::black, pen.widthF(), style, Qt::FlatCap);
        }
        painter.setPen(pen);
        painter.drawRect(rect);
    }
}

/// In black and white a line along the edges would be lost among the tiles, whose edges they are.
/// So there it is a broad band within the square, with round corners.
void paintMove(const Canvas& canvas, Region move) {
    if (!canvas.colors.monochrome)
        return paintOutline(canvas, move, canvas.colors.mark);
    const double band = std::clamp(canvas.geometry.cell() / 3.2, 3.5, 13.0);
    const QRectF path = canvas.geometry.rect(move) - QMarginsF(band, band, band, band) / 4;
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    canvas.painter.setBrush(Qt::NoBrush);
    QPen dashes(Qt::black, 0.42 * band, Qt::CustomDashLine, Qt::FlatCap);
    dashes.setDashPattern({2, 1.2});
    for (const QPen& pen : {QPen(Qt::black, 1.25 * band), QPen(Qt::white, band), dashes}) {
        canvas.painter.setPen(pen);
        canvas.painter.drawRoundedRect(path, band / 2, band / 2);
    }
}

} // namespace

void FlipScene::paint(const Canvas& canvas) const {
    flip::Picture shown = tiles;
    if (outlined && turn >= 1)
        shown.apply(*outlined);
    paintTiles(canvas, shown, win);
    if (outlined && turn > 0 && turn < 1)
        paintTurning(canvas, tiles, *outlined, turn);
    paintFrame(canvas, win);
    if (target)
        paintTarget(canvas, *this, *target);
    if (win == 0) {
        paintSketches(canvas, sketched, Qt::SolidLine);
        paintSketches(canvas, pencilled, Qt::DashLine);
        if (outlined)
            paintMove(canvas, regionOf(*outlined));
    }
    if (hasAxis) {
        const QRectF board = canvas.geometry.board();
        canvas.painter.setPen(QPen(canvas.colors.mark, 2, Qt::DashLine));
        canvas.painter.drawLine(
            QLineF(board.topLeft(), board.bottomLeft()).translated(board.width() / 2, 0));
    }
    paintClues(canvas);
}

void FlipScene::paintClues(const Canvas& canvas) const {
    paintOddCorners(canvas, oddCorners);
}

void FlipScene::paintGhost(const Canvas& canvas, Region region) const {
    if (canvas.colors.monochrome)
        return paintMove(canvas, region);
    canvas.painter.fillRect(canvas.geometry.rect(region), withAlpha(canvas.colors.accent, 0.22));
    canvas.painter.setRenderHint(QPainter::Antialiasing, false);
    canvas.painter.setBrush(Qt::NoBrush);
    for (QPen pen : edgedPens(canvas, canvas.colors.accent)) {
        pen.setWidthF(pen.widthF() - strokeWidth(canvas) / 2);
        canvas.painter.setPen(pen);
        canvas.painter.drawRect(canvas.geometry.rect(region));
    }
}

std::optional<Region> FlipScene::changeFrom(const Scene& earlier) const {
    const auto* before = dynamic_cast<const FlipScene*>(&earlier);
    const auto allButTurn = [](const FlipScene& scene) {
        return std::tie(scene.tiles, scene.target, scene.outlined, scene.sketched, scene.pencilled,
                        scene.oddCorners, scene.hasAxis, scene.win);
    };
    if (!before || !outlined || allButTurn(*before) != allButTurn(*this))
        return std::nullopt;
    return Region{outlined->corner, outlined->side};
}

QString FlipScene::describe(Square square) const {
    const bool black = tiles.isBlack(square);
    QStringList facts{black ? tr("black") : tr("white")};
    if (target && target->isBlack(square) != black)
        facts << (black ? tr("should be white") : tr("should be black"));
    const std::array corners{tr("odd corner at top left"), tr("odd corner at top right"),
                             tr("odd corner at bottom left"), tr("odd corner at bottom right")};
    for (int corner = 0; corner < 4; ++corner)
        if (std::ranges::count(oddCorners,
                               Square{square.row + corner / 2, square.column + corner % 2}) > 0)
            facts << corners[corner];
    for (const flip::Move move : sketched)
        if (move.corner == square)
            facts << tr("an outlined %1×%1 square starts here").arg(move.side);
    for (const flip::Move move : pencilled)
        if (move.corner == square)
            facts << tr("a pencilled %1×%1 square starts here").arg(move.side);
    return facts.join(tr(", "));
}

} // namespace gridwright::ui
