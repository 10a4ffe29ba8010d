#include "ui/board/board_painting.h"
#include "ui/board/pieces.h"
#include "ui/queens/queens_scene.h"

namespace gridwright::ui {

void paintChequers(const Canvas& canvas, double dimming) {
    const Colors& colors = canvas.colors;
    const BoardSize size = canvas.geometry.size();
    canvas.painter.setRenderHint(QPainter::Antialiasing, false);
    canvas.painter.fillRect(canvas.geometry.board(),
                            blended(colors.lightSquare, colors.darkSquare, 0.62 * dimming));
    if (colors.monochrome)
        return paintGridLines(canvas, colors.frame);
    std::vector<QRectF> dark;
    for (int row = 0; row < size.rows; ++row)
        for (int column = 1 - row % 2; column < size.columns; column += 2)
            dark.push_back(canvas.geometry.rect(Square{row, column}));
    paintRects(canvas.painter, dark, colors.darkSquare);
}

Glyph seatGlyph(const Canvas& canvas) {
    const Colors& colors = canvas.colors;
    const double cell = canvas.geometry.cell();
    if (cell < smallestShapedCell && !colors.monochrome)
        return {{roundedSquare(0.8 * cell, 0), colors.seat}};
    const QPainterPath top = roundedSquare(0.82 * cell, 0.17 * cell).translated(0, -0.012 * cell);
    const QColor edge = colors.monochrome ? colors.frame : colors.darkSquare.darker(135);
    return named("seat", {{top.translated(0, 0.035 * cell), edge},
                          {top, colors.seat, QPen(edge, std::max(0.7, cell / 80))}});
}

Glyph uncoveredGlyph(const Canvas& canvas) {
    const double cell = canvas.geometry.cell();
    return {{disc(0.8 + 0.085 * cell), canvas.colors.uncovered,
             cell < 2 * smallestShapedCell ? QPen(Qt::NoPen)
                                           : QPen(canvas.colors.pieceOutline, cell / 50),
             "uncovered"}};
}

Glyph bracketGlyph(const Canvas& canvas) {
    const double cell = canvas.geometry.cell();
    QPainterPath corner;
    corner.addPolygon(QTransform::fromScale(cell, cell)
                          .map(QPolygonF({{0.14, 0.33}, {0.33, 0.33}, {0.33, 0.14}})));
    QPainterPath corners;
    for (const int degrees : {0, 90, 180, 270})
        corners.addPath(QTransform().rotate(degrees).map(corner));
    return {{corners,
             {},
             QPen(canvas.colors.accent, std::max(1.5, cell / 22), Qt::SolidLine, Qt::RoundCap,
                  Qt::RoundJoin)}};
}

} // namespace gridwright::ui
