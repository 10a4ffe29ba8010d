#include "ui/board/board_painting.h"

namespace gridwright::ui {

namespace {

constexpr double gap = 7;

double legendHeight(const QFontMetricsF& metrics) {
    return 2 * metrics.height() + gap;
}

/// Crowded boards number only every second, fifth or tenth line.
int numberingStride(double cell, double needed) {
    for (const int stride : {1, 2, 5, 10, 20})
        if (stride * cell >= needed)
            return stride;
    return 50;
}

void paintNumbers(const Canvas& canvas, const Scene& scene, const QRectF& shown) {
    QPainter& painter = canvas.painter;
    const QFontMetricsF metrics(painter.font());
    const BoardSize size = scene.size();
    const int first = scene.firstNumber();
    const int last = std::max(size.rows, size.columns) - 1 + first;
    const double width = metrics.horizontalAdvance(QString::number(last));
    const int stride =
        numberingStride(canvas.geometry.cell(), std::max(width + 4, metrics.height()));
    for (int index = 0; index + first <= last; ++index) {
        if ((index + first) % stride != 0)
            continue;
        const QString number = QString::number(index + first);
        const double length = metrics.horizontalAdvance(number);
        const QPointF centre = canvas.geometry.centre({index, index});
        const auto draw = [&](bool pointedAt, double x, double baseline) {
            painter.setPen(pointedAt ? canvas.colors.accent : canvas.colors.quietText);
            painter.drawText(QPointF(x, baseline), number);
        };
        if (centre.y() >= shown.top() && centre.y() <= shown.bottom())
            draw(canvas.pointer && canvas.pointer->row == index, shown.left() - gap - length,
                 centre.y() + metrics.capHeight() / 2);
        if (centre.x() >= shown.left() && centre.x() <= shown.right())
            draw(canvas.pointer && canvas.pointer->column == index, centre.x() - length / 2,
                 shown.top() - gap);
    }
}

} // namespace

QMarginsF boardMargins(const Scene& scene, const QFontMetricsF& metrics) {
    const double side = metrics.horizontalAdvance(QStringLiteral("00")) + 2 * gap;
    return {side, metrics.height() + 1.5 * gap, side,
            2 * gap + (scene.hasLegend() ? legendHeight(metrics) : 0)};
}

void paintLabelledBoard(const Canvas& canvas, const Scene& scene, const QRectF& visible) {
    QPainter& painter = canvas.painter;
    const QFontMetricsF metrics(painter.font());
    const QRectF inner = visible.marginsRemoved(boardMargins(scene, metrics));
    const QRectF shown = canvas.geometry.board().intersected(inner);
    painter.save();
    if (!inner.adjusted(-1, -1, 1, 1).contains(canvas.geometry.board()))
        painter.setClipRect(inner.adjusted(-2, -2, 2, 2).toRect(), Qt::IntersectClip);
    scene.paint(canvas);
    painter.restore();
    paintNumbers(canvas, scene, shown);
    if (scene.hasLegend())
        scene.paintLegend(canvas, {inner.left(), shown.bottom() + 1.5 * gap, inner.width(),
                                   legendHeight(metrics)});
}

void paintThumbnail(QPainter& painter, const Scene& scene, const QRectF& area,
                    const Colors& colors) {
    painter.save();
    scene.paint({painter,
                 {scene.size(), area.adjusted(1, 1, -1, -1), painter.device()->devicePixelRatio()},
                 colors});
    painter.restore();
}

void paintFrame(const Canvas& canvas) {
    const double line = canvas.geometry.hairline();
    const QRectF outer = canvas.geometry.board().adjusted(-line, -line, line, line);
    canvas.painter.setRenderHint(QPainter::Antialiasing, false);
    for (const double y : {outer.top(), outer.bottom() - line})
        canvas.painter.fillRect(QRectF(outer.left(), y, outer.width(), line), canvas.colors.frame);
    for (const double x : {outer.left(), outer.right() - line})
        canvas.painter.fillRect(QRectF(x, outer.top(), line, outer.height()), canvas.colors.frame);
}

void paintGridLines(const Canvas& canvas, const QColor& color) {
    const BoardGeometry& geometry = canvas.geometry;
    const QRectF board = geometry.board();
    canvas.painter.setRenderHint(QPainter::Antialiasing, false);
    for (int row = 1; row < geometry.size().rows; ++row)
        canvas.painter.fillRect(
            QRectF(geometry.gridPoint({row, 0}), QSizeF(board.width(), geometry.hairline())),
            color);
    for (int column = 1; column < geometry.size().columns; ++column)
        canvas.painter.fillRect(
            QRectF(geometry.gridPoint({0, column}), QSizeF(geometry.hairline(), board.height())),
            color);
}

void paintOutline(const Canvas& canvas, Region region, const QColor& color, Qt::PenStyle style) {
    QPainter& painter = canvas.painter;
    const double width = canvas.geometry.cell() < 16 ? 2 : 4;
    const QRectF rect = canvas.geometry.rect(region);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(withAlpha(canvas.colors.background, color.alphaF()), width + 2,
                        Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.drawRect(rect);
    painter.setPen(QPen(color, width, style, Qt::FlatCap, Qt::MiterJoin));
    painter.drawRect(rect);
}

void paintDot(const Canvas& canvas, QPointF centre, double radius, const QColor& color) {
    QPainter& painter = canvas.painter;
    const BoardSize size = canvas.geometry.size();
    const bool round = radius >= 2 && size.rows * size.columns <= 24 * 24;
    painter.setRenderHint(QPainter::Antialiasing, round);
    if (round) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawEllipse(centre, radius, radius);
    } else {
        const double side = std::max(1.0, std::round(1.7 * radius));
        painter.fillRect(QRectF(centre - QPointF(side, side) / 2, QSizeF(side, side)), color);
    }
}

} // namespace gridwright::ui
