#pragma once

#include <QScreen>
#include <QWidget>

namespace gridwright::ui {

/// Gives a window that is not yet shown this size, or as much of it as its screen has room for.
inline void resizeWithinScreen(QWidget& window, QSize wanted) {
    // The frame is unknown until the window is shown, and Wayland never tells of the panels.
    constexpr QSize frameAndPanels(40, 80);
    const QScreen* screen = window.screen();
    window.resize(wanted.boundedTo(screen->availableSize() - frameAndPanels));
}

} // namespace gridwright::ui
