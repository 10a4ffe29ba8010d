#include "ui/board/pieces.h"

#include "ui/board/board_painting.h"

namespace gridwright::ui {

namespace {

// Pieces are drawn in a box of 100 by 100, about the origin.
constexpr double pieceBox = 100;
/// A thumbnail's cells may be smaller than a pixel.
constexpr double smallestPieceRadius = 1.1;

QPen roundPen(const QColor& color, double width) {
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPainterPath queenShape() {
    const QPolygonF crown({{-22, 19},
                           {-32, -13},
                           {-17, 4},
                           {-17, -23},
                           {-5.5, 1},
                           {0, -28},
                           {5.5, 1},
                           {17, -23},
                           {17, 4},
                           {32, -13},
                           {22, 19}});
    QPainterPath path = closedPath(crown);
    path.setFillRule(Qt::WindingFill);
    for (int tip = 1; tip < crown.size(); tip += 2)
        path.addEllipse(crown[tip], 5.2, 5.2);
    path.addRoundedRect(-25, 23, 50, 9, 4, 4);
    return path;
}

/// The shape in each of the eight directions.
QPainterPath eightWays(const QPainterPath& straight, const QPainterPath& slanted) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (int eighth = 0; eighth < 8; ++eighth)
        path.addPath(QTransform().rotate(45 * eighth).map(eighth % 2 == 0 ? straight : slanted));
    return path;
}

/// From above: an armoured dome with a lens, and eight barrels, each with the start of its beam.
Glyph turretGlyph(const Colors& colors, const QColor& color, bool detailed) {
    QPainterPath barrel;
    barrel.addRect(16, -4.2, 20, 8.4);
    const auto beam = [](double tip) {
        return closedPath(QPolygonF({{34, -2.7}, {tip, -1.1}, {tip, 1.1}, {34, 2.7}}));
    };
    const QPainterPath barrels = eightWays(barrel, barrel);
    const Layer beams{eightWays(beam(48), beam(58)), colors.laser};
    if (!detailed)
        return {beams, {barrels, color}, {disc(27), color}, {disc(11), colors.pieceOutline}};
    QPolygonF armour;
    for (int eighth = 0; eighth < 8; ++eighth)
        armour << QLineF::fromPolar(23, 22.5 + 45 * eighth).p2();
    const QPen edge = roundPen(colors.pieceOutline, 2.6);
    return {{barrels, color, edge},
            beams,
            {barrels, color},
            {closedPath(armour), color, roundPen(colors.pieceOutline, 1.4)},
            {disc(10), colors.laser, edge},
            {disc(3, {-3.2, -3.2}), Qt::white}};
}

QPainterPath crossShape(double arm) {
    QPainterPath path;
    for (const double slope : {-1.0, 1.0}) {
        path.moveTo(-arm, -arm * slope);
        path.lineTo(arm, arm * slope);
    }
    return path;
}

Glyph shapeOf(const Canvas& canvas, Piece piece, const QColor& color) {
    const double cell = canvas.geometry.cell();
    if (cell < smallestShapedCell)
        return {{disc(std::max(0.46 * cell, smallestPieceRadius)), color}};
    const bool detailed = cell >= 2 * smallestShapedCell;
    if (piece == Piece::Turret)
        return scaled(turretGlyph(canvas.colors, color, detailed), cell / pieceBox);
    const QPainterPath queen = queenShape();
    if (!detailed)
        return scaled({{queen, color}}, 1.2 * cell / pieceBox);
    return scaled({{queen, color, roundPen(canvas.colors.pieceOutline, 4.5)}, {queen, color}},
                  cell / pieceBox);
}

} // namespace

Glyph pieceGlyph(const Canvas& canvas, Piece piece, const QColor& color) {
    return named(piece == Piece::Turret ? "turret" : "queen", shapeOf(canvas, piece, color));
}

Glyph plateGlyph(const Canvas& canvas) {
    const double cell = canvas.geometry.cell();
    if (cell < smallestShapedCell)
        return {};
    return {{roundedSquare(0.88 * cell, cell / 7), withAlpha(canvas.colors.pieceOutline, 0.6),
             QPen(canvas.colors.piece, std::max(1.0, cell / 36)), "plate"}};
}

Glyph crossGlyph(const Canvas& canvas, Cross kind) {
    const double cell = canvas.geometry.cell();
    const Colors& colors = canvas.colors;
    const auto cross = [cell](double arm, double width, const QColor& color) {
        return Layer{
            crossShape(arm * cell), {}, roundPen(color, std::max(1.0, width * cell)), "cross"};
    };
    if (kind == Cross::Forbidden)
        return {cross(0.3, 0.055, colors.bad)};
    if (kind == Cross::Pencilled)
        return {cross(0.2, 0.04, blended(colors.quietText, colors.text, 0.5))};
    return {{roundedSquare(0.72 * cell, cell / 8), withAlpha(colors.pieceOutline, 0.75),
             QPen(colors.accent, strokeWidth(canvas) / 2, Qt::DashLine, Qt::FlatCap), "cross"},
            cross(0.17, 0.07, colors.accent)};
}

void paintOn(const Canvas& canvas, const Glyph& glyph, std::span<const Square> squares) {
    std::vector<QPointF> centres;
    centres.reserve(squares.size());
    for (const Square square : squares)
        centres.push_back(canvas.geometry.centre(square));
    paintGlyph(canvas.painter, glyph, centres);
}

double Arrival::rayLength(BoardSize size) const {
    return phase(time, landing, 0.9) * std::max(size.rows, size.columns);
}

void Arrival::paintRays(const Canvas& canvas) const {
    const BoardGeometry& geometry = canvas.geometry;
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    canvas.painter.setPen(QPen(canvas.colors.accent, std::max(1.0, geometry.cell() / 30),
                               Qt::SolidLine, Qt::FlatCap));
    canvas.painter.drawLines(raysFrom(geometry, square, 0, rayLength(geometry.size())));
}

void Arrival::paintPiece(const Canvas& canvas, const Glyph& glyph) const {
    const double height = 1 - phase(time, 0, landing);
    canvas.painter.setOpacity(phase(time, 0, landing / 2));
    paintGlyph(canvas.painter, scaled(glyph, 1 + 0.5 * height),
               canvas.geometry.centre(square) -
                   QPointF(0, 0.6 * canvas.geometry.cell() * height * (2 - height)));
    canvas.painter.setOpacity(1);
}

void paintGhostPiece(const Canvas& canvas, Piece piece, Square square) {
    Canvas ghostly = canvas;
    ghostly.colors.laser = ghostly.colors.pieceOutline = canvas.colors.accent;
    const QColor pale = blended(canvas.colors.pieceOutline, canvas.colors.accent,
                                canvas.colors.monochrome ? 0 : 0.3);
    paintGlyph(canvas.painter, pieceGlyph(ghostly, piece, pale), canvas.geometry.centre(square));
}

void paintClash(const Canvas& canvas, Square from, Square to) {
    QPainter& painter = canvas.painter;
    const QLineF line(canvas.geometry.centre(from), canvas.geometry.centre(to));
    const double width = std::max(1.0, canvas.geometry.cell() / 16);
    painter.setRenderHint(QPainter::Antialiasing);
    if (width > 1) {
        painter.setPen(roundPen(blended(canvas.colors.pieceOutline, canvas.colors.bad,
                                        canvas.colors.monochrome ? 0 : 0.28),
                                3 * width));
        painter.drawLine(line);
    }
    painter.setPen(QPen(canvas.colors.bad, width));
    painter.drawLine(line);
}

} // namespace gridwright::ui
