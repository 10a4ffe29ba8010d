#include "ui/look/flat_style.h"

#include "ui/look/flat_parts.h"
#include "ui/look/theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyleOption>
#include <QTimer>
#include <QWidget>

namespace gridwright::ui {

using namespace flat;

namespace {

constexpr int controlHeight = 28;
constexpr int iconGap = 6;

/// Fusion's menu item is kept for its layout, and given a ground and a tick of ours.
void drawMenuItem(const QStyle& fusion, QPainter& painter, QStyleOptionMenuItem item,
                  const QWidget* widget) {
    if (item.menuItemType == QStyleOptionMenuItem::Separator && item.text.isEmpty())
        return painter.fillRect(item.rect.left() + 8, item.rect.center().y(),
                                item.rect.width() - 16, 1, lineColor(item.palette, 0.14));
    if (item.state.testFlags(QStyle::State_Selected | QStyle::State_Enabled))
        drawRounded(painter, item.rect.adjusted(3, 0, -3, 0),
                    blended(item.palette.base().color(), item.palette.highlight().color(), 0.24),
                    Qt::NoPen);
    item.state.setFlag(QStyle::State_Selected, false);
    item.state.setFlag(QStyle::State_Sunken, false);
    if (item.checkType != QStyleOptionMenuItem::NotCheckable && item.icon.isNull()) {
        QStyleOption box = item;
        box.rect = QStyle::visualRect(item.direction, item.rect,
                                      {item.rect.left() + 8, item.rect.center().y() - 6, 14, 14});
        box.state.setFlag(QStyle::State_On, item.checked);
        drawChoice(painter, box, item.checkType == QStyleOptionMenuItem::Exclusive);
        item.checkType = QStyleOptionMenuItem::NotCheckable;
        item.checked = false;
    }
    fusion.drawControl(QStyle::CE_MenuItem, &item, &painter, widget);
}

/// Keeps a widget moving for as long as it is painted.
void repaintSoon(QObject* object) {
    auto* widget = qobject_cast<QWidget*>(object);
    if (!widget)
        return;
    auto* timer = widget->findChild<QTimer*>();
    if (!timer) {
        timer = new QTimer(widget);
        timer->setSingleShot(true);
        timer->callOnTimeout(widget, qOverload<>(&QWidget::update));
    }
    timer->start(33);
}

void drawMenuTitle(const QStyle& style, QPainter& painter, const QStyleOptionMenuItem& title) {
    painter.fillRect(title.rect, title.palette.window());
    if (title.state.testFlag(QStyle::State_Selected))
        drawRounded(painter, title.rect, lineColor(title.palette, 0.12), Qt::NoPen);
    style.drawItemText(&painter, title.rect, Qt::AlignCenter | Qt::TextShowMnemonic, title.palette,
                       title.state.testFlag(QStyle::State_Enabled), title.text,
                       QPalette::WindowText);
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
    case PE_PanelScrollAreaCorner:
        return;
    case PE_Frame:
    case PE_FrameMenu:
        return drawRounded(*painter, option->rect, Qt::NoBrush, lineColor(option->palette), 0);
    case PE_PanelMenu:
        return painter->fillRect(option->rect, option->palette.base());
    case PE_PanelTipLabel:
        return drawRounded(*painter, option->rect, option->palette.toolTipBase(),
                           lineColor(option->palette, 0.35), 0);
    case PE_PanelLineEdit:
        // One without a frame is inside a spin box, a combo box or a table.
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame && frame->lineWidth > 0)
            drawField(*painter, *option);
        else if (!widget || !qobject_cast<QAbstractSpinBox*>(widget->parent()))
            painter->fillRect(option->rect, option->palette.base());
        return;
    case PE_IndicatorCheckBox:
    case PE_IndicatorRadioButton:
        return drawChoice(*painter, *option, element == PE_IndicatorRadioButton);
    case PE_IndicatorArrowUp:
        return drawChevron(*painter, option->rect, Qt::UpArrow, option->palette.text().color());
    case PE_IndicatorArrowDown:
        return drawChevron(*painter, option->rect, Qt::DownArrow, option->palette.text().color());
    case PE_IndicatorArrowLeft:
        return drawChevron(*painter, option->rect, Qt::LeftArrow, option->palette.text().color());
    case PE_IndicatorArrowRight:
        return drawChevron(*painter, option->rect, Qt::RightArrow, option->palette.text().color());
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    if (element == CE_TabBarTabShape)
        return drawTab(*painter, *option);
    if (element == CE_ToolBar || element == CE_Splitter)
        return;
    if (element == CE_MenuBarEmptyArea)
        return painter->fillRect(option->rect, option->palette.window());
    if (element == CE_HeaderSection || element == CE_HeaderEmptyArea)
        return drawHeaderSection(*painter, *option);
    if (element == CE_ProgressBarGroove)
        return drawProgressGroove(*painter, *option);
    if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
        bar && element == CE_ProgressBarContents) {
        if (bar->minimum == bar->maximum)
            repaintSoon(option->styleObject);
        return drawProgress(*painter, *bar);
    }
    if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option)) {
        if (element == CE_MenuItem)
            return drawMenuItem(*baseStyle(), *painter, *item, widget);
        if (element == CE_MenuBarItem)
            return drawMenuTitle(*this, *painter, *item);
    }
    if (const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option);
        tool && element == CE_ToolButtonLabel &&
        tool->toolButtonStyle == Qt::ToolButtonTextBesideIcon) {
        // Fusion puts all of a button's spare width on its right, and none after the icon.
        const bool isEnabled = tool->state.testFlag(State_Enabled);
        const QRect room = tool->rect.adjusted(iconGap, 0, 0, 0);
        tool->icon.paint(painter, {room.topLeft(), QSize(tool->iconSize.width(), room.height())},
                         Qt::AlignCenter, isEnabled ? QIcon::Normal : QIcon::Disabled);
        return drawItemText(painter, room.adjusted(tool->iconSize.width() + iconGap, 0, 0, 0),
                            Qt::AlignVCenter | Qt::TextShowMnemonic, tool->palette, isEnabled,
                            tool->text, QPalette::ButtonText);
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
    if (const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option)) {
        QStyleOptionToolButton plain = *tool;
        // Fusion hangs a menu's arrow below the text.
        plain.features.setFlag(QStyleOptionToolButton::HasMenu, false);
        return QProxyStyle::drawComplexControl(control, &plain, painter, widget);
    }
    const auto part = [&](SubControl which) {
        return subControlRect(control, option, which, widget);
    };
    if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
        bar && control == CC_ScrollBar)
        return drawScrollBar(*painter, *bar, part(SC_ScrollBarSlider));
    if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option))
        return drawSpinBox(*painter, *spin, part(SC_SpinBoxUp), part(SC_SpinBoxDown));
    if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option)) {
        combo->editable ? drawField(*painter, *option) : drawButton(*painter, *option, widget);
        return drawChevron(*painter, part(SC_ComboBoxArrow).translated(-2, 0), Qt::DownArrow,
                           option->palette.buttonText().color());
    }
    QProxyStyle::drawComplexControl(control, option, painter, widget);
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                                SubControl part, const QWidget* widget) const {
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (!bar || control != CC_ScrollBar)
        return QProxyStyle::subControlRect(control, option, part, widget);
    // A scroll bar has no arrows: they are laid out beyond its ends.
    QStyleOptionSlider longer = *bar;
    const int arrow = pixelMetric(PM_ScrollBarExtent, option, widget);
    const QPoint beyond = bar->orientation == Qt::Horizontal ? QPoint(arrow, 0) : QPoint(0, arrow);
    longer.rect.setBottomRight(bar->rect.bottomRight() + 2 * beyond);
    return QProxyStyle::subControlRect(control, &longer, part, widget).translated(-beyond);
}

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    // What is behind a scroll bar shows through it.
    if (qobject_cast<QScrollBar*>(widget))
        widget->setAttribute(Qt::WA_OpaquePaintEvent, false);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const {
    switch (metric) {
    case PM_ButtonIconSize:
    case PM_TabBarIconSize:
    case PM_ToolBarIconSize: // They grow with the text beside them.
        return widget ? std::max(18, widget->fontMetrics().height() * 6 / 5) : 18;
    case PM_ScrollBarExtent:
        return 12;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
        return 16;
    case PM_MenuVMargin:
    case PM_ToolTipLabelFrameWidth:
        return 4;
    case PM_MenuPanelWidth:
        return 1;
    case PM_MessageBoxIconSize:
        return 40;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option,
                              const QWidget* widget) const {
    const QIcon own = iconFor(which);
    return own.isNull() ? QProxyStyle::standardIcon(which, option, widget) : own;
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option,
                                  const QSize& contents, const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_TabBarTab:
        return size + QSize(14, 8);
    case CT_MenuItem:
        return size + QSize(6, 4);
    case CT_MenuBarItem:
    case CT_ItemViewItem:
        return size + QSize(0, 4);
    case CT_ToolButton:
        return (size + QSize(contents.width() > contents.height() ? iconGap : 0, 0))
            .expandedTo(QSize(1, 1) *
                        std::max(controlHeight, 7 * option->fontMetrics.height() / 4));
    case CT_PushButton:
        return (size + QSize(10, 0)).expandedTo({0, controlHeight});
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
        return (size + QSize(4, 0)).expandedTo({0, controlHeight});
    default:
        return size;
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    switch (hint) {
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText:
    case SH_DialogButtonBox_ButtonsHaveIcons:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

} // namespace gridwright::ui
