#include "ui/board/pieces.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <QtMath>

namespace gridwright::ui {

namespace {

// Shapes are drawn in a box of 100 by 100.
constexpr double box = 100;
constexpr double smallestShapedCell = 13;

QPainterPath queenShape() {
    const QPolygonF crown({{27, 70},
                           {16, 36},
                           {32, 54},
                           {32, 26},
                           {44, 51},
                           {50, 21},
                           {56, 51},
                           {68, 26},
                           {68, 54},
                           {84, 36},
                           {73, 70}});
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    path.addPolygon(crown);
    path.closeSubpath();
    for (int tip = 1; tip < crown.size(); tip += 2)
        path.addEllipse(crown[tip], 5.5, 5.5);
    path.addRoundedRect(24, 74, 52, 10, 4, 4);
    return path;
}

QPainterPath turretShape() {
    QPainterPath path;
    path.addPolygon(QPolygonF({{27, 17},
                               {38, 17},
                               {38, 26},
                               {44.5, 26},
                               {44.5, 17},
                               {55.5, 17},
                               {55.5, 26},
                               {62, 26},
                               {62, 17},
                               {73, 17},
                               {73, 36},
                               {65, 43},
                               {68, 71},
                               {32, 71},
                               {35, 43},
                               {27, 36}}));
    path.closeSubpath();
    path.addRoundedRect(46.5, 44, 7, 17, 3.5, 3.5);
    path.addRoundedRect(24, 74, 52, 10, 4, 4);
    return path;
}

QRectF inset(const QRectF& cell, double share) {
    const double margin = cell.width() * share;
    return cell.adjusted(margin, margin, -margin, -margin);
}

struct Look {
    Piece piece;
    QColor fill;
    QColor outline;
    double side;

    bool operator==(const Look&) const = default;
};

void drawShape(QPainter& painter, const Look& look, QPointF corner) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(corner);
    painter.scale(look.side / box, look.side / box);
    QPainterPath shape;
    if (look.side < smallestShapedCell)
        shape.addEllipse(QPointF(box, box) / 2, 0.46 * box, 0.46 * box);
    else
        shape = look.piece == Piece::Queen ? queenShape() : turretShape();
    if (look.side >= 2 * smallestShapedCell)
        painter.strokePath(shape,
                           QPen(look.outline, 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(shape, look.fill);
    painter.restore();
}

/// A board's pieces look alike, and copying one is many times faster than tracing its curves.
const QImage& stamp(const Look& look, double scale) {
    thread_local std::optional<Look> stamped;
    thread_local QImage image;
    if (stamped != look || image.devicePixelRatio() != scale) {
        const int pixels = std::max(1, qCeil(look.side * scale));
        image = QImage(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(scale);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        drawShape(painter, look, {});
        stamped = look;
    }
    return image;
}

} // namespace

void paintPiece(const Canvas& canvas, Piece piece, const QRectF& cell, const QColor& color) {
    QPainter& painter = canvas.painter;
    const Look look{piece, color, canvas.colors.pieceOutline, cell.width()};
    if (painter.paintEngine()->type() != QPaintEngine::Raster)
        return drawShape(painter, look, cell.topLeft());
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(cell.topLeft(), stamp(look, painter.deviceTransform().m11()));
}

void paintPlate(const Canvas& canvas, const QRectF& cell) {
    if (cell.width() < smallestShapedCell)
        return;
    QPainter& painter = canvas.painter;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(canvas.colors.piece, std::max(1.0, cell.width() / 36)));
    painter.setBrush(withAlpha(canvas.colors.pieceOutline, 0.6));
    painter.drawRoundedRect(inset(cell, 0.06), cell.width() / 7, cell.width() / 7);
}

void paintCross(const Canvas& canvas, const QRectF& cell) {
    QPainter& painter = canvas.painter;
    const QRectF cross = inset(cell, 0.32);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(canvas.colors.bad, std::max(1.0, cell.width() / 15), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(cross.topLeft(), cross.bottomRight());
    painter.drawLine(cross.topRight(), cross.bottomLeft());
}

void paintBeam(const Canvas& canvas, Square from, Square to) {
    QPainter& painter = canvas.painter;
    const QLineF line(canvas.geometry.centre(from), canvas.geometry.centre(to));
    const double width = std::max(1.0, canvas.geometry.cell() / 18);
    painter.setRenderHint(QPainter::Antialiasing);
    if (width > 1) {
        painter.setPen(
            QPen(withAlpha(canvas.colors.bad, 0.25), 4 * width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(line);
    }
    painter.setPen(QPen(canvas.colors.bad, width));
    painter.drawLine(line);
}

} // namespace gridwright::ui
