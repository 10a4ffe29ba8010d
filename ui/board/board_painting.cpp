#include "ui/board/board_painting.h"

#include "ui/board/glyph.h"

#include <cmath>

namespace gridwright::ui {

namespace {

constexpr double labelGap = 8;

double legendHeight(const QFontMetricsF& metrics) {
    return 2 * metrics.height() + labelGap;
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
    const Notation notation = scene.notation();
    const auto [rows, columns] = notation.size;
    const double width =
        metrics.horizontalAdvance(QString(notation.column(columns - 1).size(), u'0'));
    const int stride =
        numberingStride(canvas.geometry.cell(), std::max(width + 4, metrics.height()));
    // `before` is the share of the label that lies left of the point.
    const auto draw = [&](const QString& label, QPointF point, double before, bool pointedAt) {
        painter.setPen(pointedAt ? canvas.colors.accent : canvas.colors.quietText);
        if (!canvas.texts)
            return painter.drawText(point - QPointF(before * metrics.horizontalAdvance(label), 0),
                                    label);
        const QStaticText text = canvas.texts->get(label, painter.font());
        painter.drawStaticText(point - QPointF(before * text.size().width(), metrics.ascent()),
                               text);
    };
    const double capHeight = metrics.capHeight();
    for (int row = 0; row < rows; ++row) {
        const QString label = notation.row(row);
        const double y = canvas.geometry.centre({row, 0}).y();
        if (label.toInt() % stride != 0 || y < shown.top() || y > shown.bottom())
            continue;
        draw(label, {shown.left() - labelGap, y + capHeight / 2}, 1,
             canvas.pointer && canvas.pointer->row == row);
    }
    // Letters go along the bottom, as on a chessboard.
    const bool lettered = notation.labels == Labels::Chess;
    const double baseline =
        lettered ? shown.bottom() + labelGap + capHeight : shown.top() - labelGap;
    for (int column = 0; column < columns; ++column) {
        const double x = canvas.geometry.centre({0, column}).x();
        if ((column + (lettered ? 0 : notation.firstNumber)) % stride != 0 || x < shown.left() ||
            x > shown.right())
            continue;
        draw(notation.column(column), {x, baseline}, 0.5,
             canvas.pointer && canvas.pointer->column == column);
    }
}

/// How much of the room for the columns' labels is below the board.
double lettersHeight(const QFontMetricsF& metrics) {
    return labels() == Labels::Chess ? metrics.height() - labelGap / 2 : 0;
}

} // namespace

QMarginsF boardMargins(const Scene& scene, const QFontMetricsF& metrics) {
    const double side = metrics.horizontalAdvance(QStringLiteral("00")) + 2 * labelGap;
    return {side, metrics.height() + 1.5 * labelGap - lettersHeight(metrics), side,
            2 * labelGap + lettersHeight(metrics) +
                (scene.hasLegend() ? legendHeight(metrics) : 0)};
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
        scene.paintLegend(canvas,
                          {inner.left(), shown.bottom() + 1.5 * labelGap + lettersHeight(metrics),
                           inner.width(), legendHeight(metrics)});
}

void paintThumbnail(QPainter& painter, const Scene& scene, const QRectF& area,
                    const Colors& colors) {
    painter.save();
    scene.paint({painter,
                 {scene.size(), area.adjusted(1, 1, -1, -1), painter.device()->devicePixelRatio()},
                 colors});
    painter.restore();
}

void paintFrame(const Canvas& canvas, double win) {
    const double gilded = eased(phase(win, 0.6, 1));
    const double line =
        canvas.geometry.hairline() *
        (1 + std::round(gilded * std::min(3.0, canvas.geometry.board().width() / 150)));
    const QRectF outer = canvas.geometry.board().adjusted(-line, -line, line, line);
    const std::array sides{QRectF(outer.left(), outer.top(), outer.width(), line),
                           QRectF(outer.left(), outer.bottom() - line, outer.width(), line),
                           QRectF(outer.left(), outer.top(), line, outer.height()),
                           QRectF(outer.right() - line, outer.top(), line, outer.height())};
    paintRects(canvas.painter, sides, blended(canvas.colors.frame, canvas.colors.gold, gilded));
}

void paintGridLines(const Canvas& canvas, const QColor& color) {
    const BoardGeometry& geometry = canvas.geometry;
    const QRectF board = geometry.board();
    std::vector<QRectF> lines;
    for (int row = 1; row < geometry.size().rows; ++row)
        lines.emplace_back(geometry.gridPoint({row, 0}),
                           QSizeF(board.width(), geometry.hairline()));
    for (int column = 1; column < geometry.size().columns; ++column)
        lines.emplace_back(geometry.gridPoint({0, column}),
                           QSizeF(geometry.hairline(), board.height()));
    paintRects(canvas.painter, lines, color);
}

double strokeWidth(const Canvas& canvas) {
    return std::clamp(std::round(canvas.geometry.cell() / 18), 2.0, 5.0);
}

std::array<QPen, 2> edgedPens(const Canvas& canvas, const QColor& color, Qt::PenStyle style) {
    const double width = strokeWidth(canvas);
    QPen line(color, width, style, Qt::FlatCap, Qt::MiterJoin);
    if (style == Qt::DashLine)
        line.setDashPattern({2.6, 1.6});
    return {QPen(canvas.colors.pieceOutline, width + 2, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin),
            line};
}

void paintHover(const Canvas& canvas, Square square) {
    const double width = strokeWidth(canvas) / 2;
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    canvas.painter.setPen(QPen(withAlpha(canvas.colors.accent, 0.75), width));
    canvas.painter.setBrush(withAlpha(canvas.colors.accent, 0.1));
    canvas.painter.drawRect(canvas.geometry.rect(square) -
                            QMarginsF(width, width, width, width) / 2);
}

void paintRing(const Canvas& canvas, QPointF centre, double radius) {
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    canvas.painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : edgedPens(canvas, canvas.colors.mark)) {
        canvas.painter.setPen(pen);
        canvas.painter.drawEllipse(centre, radius, radius);
    }
}

void paintOutline(const Canvas& canvas, Region region, const QColor& color, Qt::PenStyle style) {
    canvas.painter.setRenderHint(QPainter::Antialiasing, false);
    canvas.painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : edgedPens(canvas, color, style)) {
        canvas.painter.setPen(pen);
        canvas.painter.drawRect(canvas.geometry.rect(region));
    }
}

void paintCentred(QPainter& painter, QPointF centre, const QString& text) {
    const QFontMetricsF metrics(painter.font());
    painter.drawText(centre + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2,
                     text);
}

std::optional<QFont> fitted(QFont font, QSizeF box, const QString& text) {
    constexpr int smallestType = 6;
    const QSizeF needed(QFontMetricsF(font).horizontalAdvance(text), QFontInfo(font).pixelSize());
    const int size = qFloor(needed.height() * std::min({1.0, 0.88 * box.width() / needed.width(),
                                                        box.height() / needed.height()}));
    if (size < smallestType)
        return std::nullopt;
    font.setPixelSize(size);
    return font;
}

std::vector<QRectF> runsOf(const BoardGeometry& geometry, std::span<const Square> squares) {
    std::vector<QRectF> runs;
    for (std::size_t start = 0; start < squares.size();) {
        const Square first = squares[start];
        Square next = first;
        for (; start < squares.size() && squares[start] == next; ++start)
            ++next.column;
        runs.emplace_back(geometry.gridPoint(first),
                          geometry.gridPoint({next.row + 1, next.column}));
    }
    return runs;
}

} // namespace gridwright::ui
