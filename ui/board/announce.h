#pragma once

class QString;
class QWidget;

namespace gridwright::ui {

/// Has a screen reader speak the text, and leaves the focus where it is. Texts given in one turn
/// of the event loop are spoken together. Does nothing while `near` is hidden.
void announce(QWidget& near, const QString& text);

} // namespace gridwright::ui
