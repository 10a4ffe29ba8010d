#include "ui/look/flat_parts.h"

#include "ui/look/flat_style.h"
#include "ui/look/theme.h"

#include <QTime>
#include <QWidget>

#include <cmath>

namespace gridwright::ui::flat {

namespace {

void drawStroke(QPainter& painter, const QPolygonF& points, const QColor& color, double width) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.restore();
}

QRectF grooveOf(const QStyleOption& option) {
    const QRectF rect = option.rect;
    const double spare = std::max(0.0, std::floor((rect.height() - 6) / 2));
    return rect.adjusted(0, spare, 0, -spare);
}

} // namespace

QColor lineColor(const QPalette& palette, double strength) {
    return blended(palette.window().color(), palette.color(QPalette::Active, QPalette::WindowText),
                   strength);
}

bool isPrimary(const QStyleOption& option, const QWidget* widget) {
    return widget && widget->property(FlatStyle::primaryProperty).toBool() &&
           option.state.testFlag(QStyle::State_Enabled);
}

void drawRounded(QPainter& painter, const QRectF& rect, const QBrush& fill, const QPen& pen,
                 double radius) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    painter.setPen(pen);
    const double inset = pen.style() == Qt::NoPen ? 0 : pen.widthF() / 2;
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void drawButton(QPainter& painter, const QStyleOption& option, const QWidget* widget) {
    const QPalette& palette = option.palette;
    const QColor highlight = palette.color(QPalette::Active, QPalette::Highlight);
    QColor fill = palette.button().color();
    QColor line = lineColor(palette);
    if (isPrimary(option, widget)) {
        fill = line = highlight;
    } else if (option.state.testFlag(QStyle::State_On)) {
        fill = blended(fill, highlight, 0.2);
        line = highlight;
    } else if (!option.state.testFlag(QStyle::State_Enabled)) {
        fill = palette.window().color();
    }
    if (option.state.testFlag(QStyle::State_Sunken))
        fill = blended(fill, palette.text().color(), 0.16);
    else if (option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled))
        fill = blended(fill, palette.text().color(), 0.07);
    const bool focused =
        option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    // A checked button has the heavier line, so that colour is not its only sign.
    drawRounded(painter, option.rect, fill,
                QPen(focused ? palette.text().color() : line,
                     focused || option.state.testFlag(QStyle::State_On) ? 2 : 1));
}

void drawTab(QPainter& painter, const QStyleOption& option) {
    const QRect rect = option.rect.adjusted(4, 0, -4, 0);
    if (option.state.testFlag(QStyle::State_MouseOver))
        drawRounded(painter, rect.adjusted(0, 3, 0, -3), lineColor(option.palette, 0.07),
                    Qt::NoPen);
    if (option.state.testFlag(QStyle::State_Selected))
        drawRounded(painter, QRect(rect.left(), rect.bottom() - 2, rect.width(), 3),
                    Colors::of(option.palette).accent, Qt::NoPen, 1.5);
}

void drawSlider(QPainter& painter, const QStyleOptionSlider& option, const QRectF& handle) {
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    const QColor color = enabled ? Colors::of(option.palette).accent : lineColor(option.palette);
    QRectF groove(option.rect.left() + 2, handle.center().y() - 2, option.rect.width() - 4, 4);
    drawRounded(painter, groove, lineColor(option.palette, 0.17), Qt::NoPen, 2);
    groove.setRight(handle.center().x());
    drawRounded(painter, groove, color, Qt::NoPen, 2);
    const QRectF knob(handle.center() - QPointF(7, 7), QSizeF(14, 14));
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    drawRounded(painter, knob, color, focused ? QPen(option.palette.text(), 2) : Qt::NoPen, 7);
}

void drawChevron(QPainter& painter, const QRectF& rect, Qt::ArrowType way, const QColor& color) {
    const int degrees = way == Qt::UpArrow      ? 180
                        : way == Qt::LeftArrow  ? 90
                        : way == Qt::RightArrow ? -90
                                                : 0;
    QTransform place = QTransform::fromTranslate(rect.center().x(), rect.center().y());
    drawStroke(painter, place.rotate(degrees).map(QPolygonF({{-3.5, -1.7}, {0, 1.8}, {3.5, -1.7}})),
               color, 1.5);
}

void drawField(QPainter& painter, const QStyleOption& option) {
    const QPalette& palette = option.palette;
    drawRounded(painter, option.rect,
                option.state.testFlag(QStyle::State_Enabled) ? palette.base() : palette.window(),
                option.state.testFlag(QStyle::State_HasFocus) ? QPen(Colors::of(palette).accent, 2)
                                                              : QPen(lineColor(palette, 0.28)));
}

void drawChoice(QPainter& painter, const QStyleOption& option, bool round) {
    const QPalette& palette = option.palette;
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    const double side = std::min({option.rect.width(), option.rect.height(), 16});
    QRectF box(0, 0, side, side);
    box.moveCenter(QRectF(option.rect).center());
    const double radius = round ? side / 2 : 3.5;
    if (!option.state.testAnyFlags(QStyle::State_On | QStyle::State_NoChange)) {
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
        return drawRounded(painter, box, enabled ? palette.base() : palette.window(),
                           lineColor(palette, !enabled  ? 0.22
                                              : hovered ? 0.75
                                                        : 0.5),
                           radius);
    }
    drawRounded(painter, box,
                enabled ? palette.color(QPalette::Active, QPalette::Highlight)
                        : lineColor(palette, 0.35),
                Qt::NoPen, radius);
    const QColor ink = palette.color(QPalette::Active, QPalette::HighlightedText);
    if (round)
        return drawRounded(painter, box - QMarginsF(side, side, side, side) * 0.3, ink, Qt::NoPen,
                           0.2 * side);
    const QPolygonF sign = option.state.testFlag(QStyle::State_On)
                               ? QPolygonF({{-3.6, 0.3}, {-1.1, 2.8}, {3.6, -2.7}})
                               : QPolygonF({QPointF(-3.5, 0), QPointF(3.5, 0)});
    drawStroke(painter, sign.translated(box.center()), ink, 1.8);
}

void drawHeaderSection(QPainter& painter, const QStyleOption& option) {
    painter.fillRect(option.rect, option.palette.base());
    if (option.state.testFlag(QStyle::State_Horizontal))
        painter.fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0),
                         lineColor(option.palette, 0.14));
}

void drawScrollBar(QPainter& painter, const QStyleOptionSlider& option, const QRectF& handle) {
    if (option.minimum == option.maximum)
        return;
    const bool held = option.state.testFlag(QStyle::State_Sunken);
    const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
    const double margin = held || hovered ? 2 : 3;
    drawRounded(painter, handle.adjusted(margin, margin, -margin, -margin),
                lineColor(option.palette, held      ? 0.65
                                          : hovered ? 0.5
                                                    : 0.32),
                Qt::NoPen, 6 - margin);
}

void drawSpinBox(QPainter& painter, const QStyleOptionSpinBox& option, const QRectF& up,
                 const QRectF& down) {
    if (option.frame)
        drawField(painter, option);
    if (option.buttonSymbols == QAbstractSpinBox::NoButtons)
        return;
    for (const bool rises : {true, false}) {
        const QRectF button = rises ? up.adjusted(0, 1, -2, 0) : down.adjusted(0, 0, -2, -1);
        const bool works = option.state.testFlag(QStyle::State_Enabled) &&
                           option.stepEnabled.testFlag(rises ? QAbstractSpinBox::StepUpEnabled
                                                             : QAbstractSpinBox::StepDownEnabled);
        if (works &&
            option.activeSubControls == (rises ? QStyle::SC_SpinBoxUp : QStyle::SC_SpinBoxDown))
            drawRounded(painter, button, lineColor(option.palette, 0.12), Qt::NoPen, 3);
        drawChevron(painter, button, rises ? Qt::UpArrow : Qt::DownArrow,
                    lineColor(option.palette, works ? 0.75 : 0.25));
    }
}

void drawProgressGroove(QPainter& painter, const QStyleOption& option) {
    drawRounded(painter, grooveOf(option), lineColor(option.palette, 0.14), Qt::NoPen, 3);
}

void drawProgress(QPainter& painter, const QStyleOptionProgressBar& option) {
    QRectF bar = grooveOf(option);
    if (option.minimum == option.maximum) {
        const double swing = std::sin(QTime::currentTime().msecsSinceStartOfDay() / 450.0);
        const double spare = 0.7 * bar.width();
        bar.adjust(spare * (1 + swing) / 2, 0, -spare * (1 - swing) / 2, 0);
    } else {
        const double least = option.minimum;
        bar.setWidth(bar.width() * std::max(0.0, option.progress - least) /
                     (option.maximum - least));
    }
    if (bar.width() > 0)
        drawRounded(painter, bar, Colors::of(option.palette).accent, Qt::NoPen, 3);
}

} // namespace gridwright::ui::flat
