#pragma once

#include <QPainter>
#include <QPainterPath>

#include <span>
#include <vector>

namespace gridwright::ui {

struct Layer {
    QPainterPath shape;
    QBrush fill;
    QPen pen = QPen(Qt::NoPen);
};

/// A small drawing about the origin, from the bottom layer up.
using Glyph = std::vector<Layer>;

/// Draws the glyph at each centre. On a screen it is traced once and copied, which is many times
/// faster. A vector file gets its curves.
void paintGlyph(QPainter& painter, const Glyph& glyph, std::span<const QPointF> centres);
void paintGlyph(QPainter& painter, const Glyph& glyph, QPointF centre);

/// Fills the rectangles, with hard edges.
void paintRects(QPainter& painter, std::span<const QRectF> rects, const QColor& color);

Glyph scaled(Glyph glyph, double factor);
QPainterPath disc(double radius, QPointF centre = {});
QPainterPath roundedSquare(double side, double radius);
QPainterPath closedPath(const QPolygonF& corners);

} // namespace gridwright::ui
