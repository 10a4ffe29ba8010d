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
    QString name{}; ///< On the bottom layer, what a file that names its drawings calls the glyph.
};

/// A small drawing about the origin, from the bottom layer up.
using Glyph = std::vector<Layer>;

Glyph named(const char* name, Glyph glyph);

/// A paint engine that is told what repeats, so that its file can say it once.
class GlyphWriter {
public:
    virtual ~GlyphWriter() = default;
    /// Null if the painter's engine is of another kind, or if what is drawn is in motion.
    static GlyphWriter* of(const QPainter& painter);

    virtual void writeGlyph(const Glyph& glyph, std::span<const QPointF> centres) = 0;
    virtual void writeRects(std::span<const QRectF> rects, const QColor& color) = 0;
};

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
