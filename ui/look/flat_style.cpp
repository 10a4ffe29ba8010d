#include "ui/look/flat_style.h"

#include "ui/look/theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace gridwright::ui {

namespace {

constexpr int controlHeight = 28;

QColor lineColor(const QPalette& palette, double strength = 0.22) {
    return blended(palette.window().color(), palette.color(QPalette::Active, QPalette::WindowText),
                   strength);
}

bool isPrimary(const QStyleOption& option, const QWidget* widget) {
    return widget && widget->property(FlatStyle::primaryProperty).toBool() &&
           option.state.testFlag(QStyle::State_Enabled);
}

void drawRounded(QPainter& painter, const QRectF& rect, const QBrush& fill, const QPen& pen,
                 double radius = 5) {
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

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const {
    switch (element) {
    case PE_PanelButtonCommand:
        return drawButton(*painter, *option, widget);
    case PE_PanelButtonTool:
        if (!option->state.testFlag(State_AutoRaise) || option->state.testFlag(State_On))
            drawButton(*painter, *option, widget);
        else if (option->state.testFlags(State_MouseOver | State_Enabled))
            drawRounded(*painter, option->rect, lineColor(option->palette, 0.1), Qt::NoPen);
        return;
    case PE_FrameFocusRect:
        if (option->state.testFlag(State_KeyboardFocusChange))
            drawRounded(*painter, option->rect, Qt::NoBrush, QPen(option->palette.text(), 1.5), 3);
        return;
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem:
        return;
    case PE_FrameMenu:
        return drawRounded(*painter, option->rect, Qt::NoBrush, lineColor(option->palette), 0);
    case PE_FrameLineEdit:
    case PE_IndicatorCheckBox:
        // Fusion's own outline vanishes on a dark window.
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (!option->state.testFlag(State_HasFocus))
            drawRounded(*painter, option->rect, Qt::NoBrush, lineColor(option->palette, 0.4), 2);
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    if (element == CE_TabBarTabShape)
        return drawTab(*painter, *option);
    if (element == CE_ToolBar)
        return;
    if (const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option);
        tool && element == CE_ToolButtonLabel &&
        tool->toolButtonStyle == Qt::ToolButtonTextBesideIcon) {
        // Fusion puts all of a button's spare width on its right.
        QStyleOptionToolButton label = *tool;
        label.rect.adjust(4, 0, 0, 0);
        return QProxyStyle::drawControl(element, &label, painter, widget);
    }
    if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        button && element == CE_PushButtonLabel && isPrimary(*option, widget)) {
        QStyleOptionButton label = *button;
        label.palette.setBrush(QPalette::ButtonText, option->palette.highlightedText());
        return QProxyStyle::drawControl(element, &label, painter, widget);
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    if (const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
        slider && control == CC_Slider && slider->orientation == Qt::Horizontal)
        return drawSlider(*painter, *slider,
                          subControlRect(control, option, SC_SliderHandle, widget));
    QProxyStyle::drawComplexControl(control, option, painter, widget);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option,
                                  const QSize& contents, const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_TabBarTab:
        return size + QSize(14, 8);
    case CT_MenuItem:
        return size + QSize(0, 3);
    case CT_ToolButton:
        return (size + QSize(4, 0)).expandedTo({controlHeight, controlHeight});
    case CT_PushButton:
        return (size + QSize(10, 0)).expandedTo({0, controlHeight});
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
        return size.expandedTo({0, controlHeight});
    default:
        return size;
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    switch (hint) {
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    case SH_EtchDisabledText:
    case SH_DialogButtonBox_ButtonsHaveIcons:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

} // namespace gridwright::ui
