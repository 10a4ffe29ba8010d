#include "ui/board/glyph.h"

#include <QPaintEngine>
#include <QtMath>

namespace gridwright::ui {

namespace {

bool isRaster(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

void trace(QPainter& painter, const Glyph& glyph, std::span<const QPointF> centres) {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Layer& layer : glyph) {
        painter.setBrush(layer.fill);
        painter.setPen(layer.pen);
        for (const QPointF centre : centres)
            painter.drawPath(layer.shape.translated(centre));
    }
}

double reachOf(const Glyph& glyph) {
    double reach = 0;
    for (const Layer& layer : glyph) {
        const QRectF box = layer.shape.controlPointRect();
        const double stroke = layer.pen.style() == Qt::NoPen ? 0 : layer.pen.widthF();
        reach = std::max(reach,
                         stroke + std::max({-box.left(), -box.top(), box.right(), box.bottom()}));
    }
    return reach;
}

} // namespace

Glyph named(const char* name, Glyph glyph) {
    glyph.front().name = QLatin1StringView(name);
    return glyph;
}

GlyphWriter* GlyphWriter::of(const QPainter& painter) {
    const bool isCandidate =
        painter.paintEngine()->type() == QPaintEngine::User && painter.transform().isIdentity();
    return isCandidate ? dynamic_cast<GlyphWriter*>(painter.paintEngine()) : nullptr;
}

void paintGlyph(QPainter& painter, const Glyph& glyph, std::span<const QPointF> centres) {
    if (centres.empty())
        return;
    if (GlyphWriter* writer = GlyphWriter::of(painter))
        return writer->writeGlyph(glyph, centres);
    const QTransform toDevice = painter.deviceTransform();
    const double scale = toDevice.m11();
    if (!isRaster(painter) || toDevice.type() > QTransform::TxScale || scale != toDevice.m22() ||
        scale <= 0)
        return trace(painter, glyph, centres);

    // The copy keeps the first centre's place within its pixel.
    const QPointF first = toDevice.map(centres.front());
    const int half = qCeil(reachOf(glyph) * scale);
    const QPointF middle =
        QPointF(half + first.x() - qFloor(first.x()), half + first.y() - qFloor(first.y())) / scale;
    QImage stamp(2 * half + 1, 2 * half + 1, QImage::Format_ARGB32_Premultiplied);
    stamp.setDevicePixelRatio(scale);
    stamp.fill(Qt::transparent);
    QPainter stamper(&stamp);
    trace(stamper, glyph, {&middle, 1});
    stamper.end();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QPointF centre : centres)
        painter.drawImage(centre - middle, stamp);
}

void paintGlyph(QPainter& painter, const Glyph& glyph, QPointF centre) {
    paintGlyph(painter, glyph, {&centre, 1});
}

void paintRects(QPainter& painter, std::span<const QRectF> rects, const QColor& color) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (isRaster(painter)) {
        for (const QRectF& rect : rects)
            painter.fillRect(rect, color);
    } else if (GlyphWriter* writer = GlyphWriter::of(painter)) {
        writer->writeRects(rects, color);
    } else if (!rects.empty()) {
        // One path is a fraction of the size in a file, and shows no seams.
        QPainterPath all;
        all.setFillRule(Qt::WindingFill);
        for (const QRectF& rect : rects)
            all.addRect(rect);
        painter.fillPath(all, color);
    }
}

Glyph scaled(Glyph glyph, double factor) {
    for (Layer& layer : glyph) {
        layer.shape = QTransform::fromScale(factor, factor).map(layer.shape);
        layer.pen.setWidthF(layer.pen.widthF() * factor);
    }
    return glyph;
}

QPainterPath disc(double radius, QPointF centre) {
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    return path;
}

QPainterPath roundedSquare(double side, double radius) {
    QPainterPath path;
    path.addRoundedRect(-side / 2, -side / 2, side, side, radius, radius);
    return path;
}

QPainterPath closedPath(const QPolygonF& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

} // namespace gridwright::ui
