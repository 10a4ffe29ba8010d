#pragma once

#include <QAccessible>

class QString;
class QWidget;

/// What a screen reader is told.
namespace gridwright::ui {

class BoardView;

/// A painted widget tells a screen reader nothing, so a board presents itself as a table.
void installBoardAccessibility();
void announceCursor(BoardView& view, QAccessible::Event what);
void announceResize(BoardView& view);

/// Has a screen reader speak the text, and leaves the focus where it is. Texts given in one turn
/// of the event loop are spoken together. Does nothing while `near` is hidden.
void announce(QWidget& near, const QString& text);

} // namespace gridwright::ui
