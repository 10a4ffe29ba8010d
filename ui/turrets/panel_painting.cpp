#include "ui/board/board_painting.h"
#include "ui/board/pieces.h"
#include "ui/turrets/turrets_scene.h"

namespace gridwright::ui {

namespace {

constexpr std::size_t mostMovingGratings = 100;

/// A beam passes over it. It looks the same in all eight images. It fills its square,
/// since a rounded tile is a place where a piece may stand.
Glyph gratingGlyph(const Canvas& canvas, const QColor& fill) {
    const double cell = canvas.geometry.cell();
    const double half = 0.5 * cell;
    const int bars = cell < 2 * smallestShapedCell ? 2 : 4;
    QPainterPath mesh;
    for (int bar = 1 - bars; bar < bars; ++bar) {
        const double shift = 2 * half * bar / bars;
        const QPointF from(-half + std::max(0.0, shift), -half + std::max(0.0, -shift));
        for (const double mirror : {-1.0, 1.0}) {
            mesh.moveTo(mirror * from.x(), from.y());
            mesh.lineTo(mirror * -from.y(), -from.x());
        }
    }
    const Colors& colors = canvas.colors;
    const QPen wire(colors.monochrome ? colors.frame : blended(fill, colors.panel, 0.45),
                    std::max(0.7, cell / 60));
    const QPainterPath tile = roundedSquare(cell, 0);
    return {{tile, colors.monochrome ? colors.panel : fill,
             QPen(colors.monochrome ? colors.frame : colors.panel, wire.widthF())},
            {mesh, {}, wire}};
}

} // namespace

void paintShading(const Canvas& canvas, const std::vector<Square>& squares, double depth) {
    const Colors& colors = canvas.colors;
    if (depth <= 0)
        return;
    if (colors.monochrome)
        paintOn(canvas, {{disc(canvas.geometry.cell() / 22), colors.frame}}, squares);
    else
        paintRects(canvas.painter, runsOf(canvas.geometry, squares),
                   blended(colors.panel, colors.shade, depth));
}

void paintBlocked(const Canvas& canvas, const std::vector<Square>& squares,
                  const QTransform& motion, double win) {
    const Colors& colors = canvas.colors;
    const QColor fill =
        blended(colors.blocked, colors.panel, colors.monochrome ? 0 : 0.75 * phase(win, 0, 0.4));
    const bool plain = canvas.geometry.cell() < smallestShapedCell ||
                       (!motion.isIdentity() && squares.size() > mostMovingGratings);
    canvas.painter.save();
    canvas.painter.setTransform(motion, true);
    if (plain)
        paintRects(canvas.painter, runsOf(canvas.geometry, squares), fill);
    else
        paintOn(canvas, named("blocked", gratingGlyph(canvas, fill)), squares);
    canvas.painter.restore();
}

} // namespace gridwright::ui
