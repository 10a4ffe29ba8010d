#pragma once

#include <QAccessible>

/// A painted widget tells a screen reader nothing, so a board presents itself as a table.
namespace gridwright::ui {

class BoardView;

void installBoardAccessibility();
void announceCursor(BoardView& view, QAccessible::Event what);
void announceResize(BoardView& view);

} // namespace gridwright::ui
