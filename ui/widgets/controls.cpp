#include "ui/widgets/controls.h"

#include "ui/look/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QShortcut>

namespace gridwright::ui {

namespace {

class NumberBox : public QSpinBox {
protected:
    // Undo, copy, paste and the tools' letters belong to the puzzle, even while this has the focus.
    bool event(QEvent* event) override {
        if (const auto* key = dynamic_cast<QKeyEvent*>(event);
            key && event->type() == QEvent::ShortcutOverride &&
            (key->modifiers().testFlag(Qt::ControlModifier) || QChar::isLetter(key->key())))
            return false;
        return QSpinBox::event(event);
    }
};

/// A layout that is short of room squeezes a plain label, and cuts its text off.
class WrappedLabel : public QLabel {
public:
    QSize minimumSizeHint() const override {
        const QSize usual = QLabel::minimumSizeHint();
        return isVisible() ? QSize(usual.width(), std::max(0, heightForWidth(width()))) : usual;
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QLabel::resizeEvent(event);
        if (event->size().width() != event->oldSize().width())
            updateGeometry();
    }
};

/// Keeps a widget's type in proportion to its parent's, which grows with the window.
class Enlarger : public QObject {
public:
    Enlarger(QWidget& widget, double factor) : QObject(&widget), widget_(widget), factor_(factor) {
        widget.parentWidget()->installEventFilter(this);
        apply();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::FontChange)
            apply();
        return false;
    }

private:
    void apply() const {
        QFont large = widget_.font();
        large.setPointSizeF(widget_.parentWidget()->font().pointSizeF() * factor_);
        widget_.setFont(large);
    }

    QWidget& widget_;
    double factor_;
};

QBoxLayout* bareLayout(QBoxLayout::Direction direction, QWidget* widget) {
    auto* layout = new QBoxLayout(direction, widget);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    return layout;
}

} // namespace

QToolButton* addButton(QBoxLayout& row, const ButtonSpec& spec) {
    auto* button = new QToolButton;
    button->setText(spec.text);
    button->setToolTip(spec.tip);
    button->setFocusPolicy(Qt::TabFocus);
    if (!spec.icon.isEmpty()) {
        button->setIcon(icon(spec.icon));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    // A button's own shortcut acts only after an animation, by when other keys may have come.
    if (!spec.key.isEmpty())
        QObject::connect(new QShortcut(spec.key, button), &QShortcut::activated, button,
                         &QToolButton::click);
    row.addWidget(button);
    return button;
}

QToolButton* addIconButton(QBoxLayout& row, const ButtonSpec& spec) {
    QToolButton* button = addButton(row, spec);
    button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    button->setAutoRaise(true);
    if (spec.tip.isEmpty())
        button->setToolTip(spec.text);
    return button;
}

QButtonGroup* addToggles(QBoxLayout& row, const std::vector<ButtonSpec>& specs) {
    QWidget* holder = addGroup(row);
    QBoxLayout* buttons = rowIn(holder);
    buttons->setSpacing(2);
    auto* group = new QButtonGroup(holder);
    for (const ButtonSpec& spec : specs) {
        QToolButton* button = addButton(*buttons, spec);
        button->setCheckable(true);
        group->addButton(button, static_cast<int>(group->buttons().size()));
    }
    group->button(0)->setChecked(true);
    return group;
}

QCheckBox* addSwitch(QBoxLayout& layout, const QString& text, const QString& tip) {
    auto* box = new QCheckBox(text);
    box->setToolTip(tip);
    box->setFocusPolicy(Qt::TabFocus);
    layout.addWidget(box);
    return box;
}

QSpinBox* addNumber(QBoxLayout& row, const QString& label, int largest) {
    auto* box = new NumberBox;
    box->setRange(1, largest);

    box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    box->setAccessibleName(label);
    box->setToolTip(QObject::tr("From 1 to %1").arg(largest));
    row.addWidget(new QLabel(label));
    row.addWidget(box);
    return box;
}

void showNumber(QSpinBox& box, int number) {
    // Setting an equal value would wipe out digits that are being typed.
    if (box.value() != number) {
        const QSignalBlocker quiet(box);
        box.setValue(number);
    }
}

QLabel* addText(QBoxLayout& layout, QPalette::ColorRole role) {
    auto* label = new WrappedLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setForegroundRole(role);
    layout.addWidget(label);
    return label;
}

QLabel* addHeading(QBoxLayout& layout) {
    QLabel* label = addText(layout);
    enlarge(*label, 1.25);
    QFont bold = label->font();
    bold.setBold(true);
    label->setFont(bold);
    return label;
}

void enlarge(QWidget& widget, double factor) {
    new Enlarger(widget, factor);
}

QBoxLayout* rowIn(QWidget* widget) {
    return bareLayout(QBoxLayout::LeftToRight, widget);
}

QBoxLayout* columnIn(QWidget* widget) {
    return bareLayout(QBoxLayout::TopToBottom, widget);
}

QWidget* addGroup(QBoxLayout& layout, int stretch) {
    auto* group = new QWidget;
    layout.addWidget(group, stretch);
    return group;
}

Fold::Fold(const QString& text) {
    QBoxLayout* column = columnIn(this);
    // They open above the button, which stays where it was at the foot of a panel.
    inside_ = columnIn(addGroup(*column));
    inside_->parentWidget()->hide();
    button_ = addButton(*column, {text, "up"});
    button_->setAutoRaise(true);
    button_->setCheckable(true);
    connect(button_, &QToolButton::toggled, this, [this](bool isOpen) {
        button_->setIcon(icon(isOpen ? "down" : "up"));
        inside_->parentWidget()->setVisible(isOpen);
    });
}

Offers::Offers() : column_(columnIn(this)) {
    column_->setSpacing(0);
}

void Offers::add(const ButtonSpec& spec, const std::function<bool()>& applies,
                 const std::function<void()>& act) {
    QToolButton* button = addButton(*column_, spec);
    button->setAutoRaise(true);
    button->setIcon(icon(spec.icon, QPalette::Link));
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(button, &QToolButton::clicked, this, act);
    offers_.emplace_back(button, applies);
}

void Offers::refresh() {
    bool hasAny = false;
    for (const auto& [button, applies] : offers_) {
        const bool shown = applies();
        button->setVisible(shown);
        hasAny = hasAny || shown;
    }
    setVisible(hasAny);
}

} // namespace gridwright::ui
