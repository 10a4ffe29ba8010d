#pragma once

#include <QButtonGroup>
#include <QCheckBox>
#include <QLabel>
#include <QScreen>
#include <QSpinBox>
#include <QToolButton>
#include <QWidget>

class QBoxLayout;

namespace gridwright::ui {

// The small widgets of a tab, made the same way everywhere. A click on one leaves the keyboard
// with the board, so that Space and the arrows keep working.

struct ButtonSpec {
    QString text;
    QString icon{};
    QString tip{};
    QKeySequence key{}; ///< It works while the button is shown.
};

QToolButton* addButton(QBoxLayout& row, const ButtonSpec& spec);
/// The text is only its tip and its name for a screen reader.
QToolButton* addIconButton(QBoxLayout& row, const ButtonSpec& spec);
/// Buttons of which one is down, with ids from 0.
QButtonGroup* addToggles(QBoxLayout& row, const std::vector<ButtonSpec>& specs);
QCheckBox* addSwitch(QBoxLayout& layout, const QString& text, const QString& tip);
/// Signals for each digit typed, so that the number in sight is always the one in force.
QSpinBox* addNumber(QBoxLayout& row, const QString& label, int largest);
void showNumber(QSpinBox& box, int number);

/// Wraps, and never reads its text as markup.
QLabel* addText(QBoxLayout& layout, QPalette::ColorRole role = QPalette::WindowText);
/// The same, large and bold.
QLabel* addHeading(QBoxLayout& layout);

/// Its type, by so much more than that of its parent, which it must have.
void enlarge(QWidget& widget, double factor);

/// Gives the widget a layout with no margins of its own.
QBoxLayout* rowIn(QWidget* widget);
QBoxLayout* columnIn(QWidget* widget);
/// A widget in `layout`, so that a group of controls can be shown or hidden as one.
QWidget* addGroup(QBoxLayout& layout, int stretch = 0);

/// Options that most people never need, behind one quiet button.
class Fold : public QWidget {
public:
    explicit Fold(const QString& text);

    QBoxLayout& inside() const { return *inside_; }
    void open() { button_->setChecked(true); }

private:
    QToolButton* button_;
    QBoxLayout* inside_;
};

/// Where a user can go next: a column of quiet links, each shown only while it applies.
class Offers : public QWidget {
public:
    Offers();

    void add(const ButtonSpec& spec, const std::function<bool()>& applies,
             const std::function<void()>& act);
    void refresh();

private:
    QBoxLayout* column_;
    std::vector<std::pair<QWidget*, std::function<bool()>>> offers_;
};

/// Gives a window that is not yet shown this size, or as much of it as its screen has room for.
inline void resizeWithinScreen(QWidget& window, QSize wanted) {
    // The frame is unknown until the window is shown, and Wayland never tells of the panels.
    constexpr QSize frameAndPanels(40, 80);
    const QScreen* screen = window.screen();
    window.resize(wanted.boundedTo(screen->availableSize() - frameAndPanels));
}

} // namespace gridwright::ui
