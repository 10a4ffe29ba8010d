#pragma once

#include <gridwright/turrets.h>

#include <span>

/// Edits of whole panels.
namespace gridwright::games {

turrets::Panel withTurrets(turrets::Panel panel, std::span<const Square> added);
/// Keeps the blocked squares.
turrets::Panel withoutTurrets(turrets::Panel panel);
/// Keeps the turrets and blocked squares that are still on it.
turrets::Panel resized(const turrets::Panel& panel, int side);
/// A click places or removes a turret, and a drag moves one. A row holds one turret, so the one in
/// the row that a drag ends on takes the row that it leaves.
turrets::Panel afterDrag(turrets::Panel panel, Square from, Square to);
/// Blocks the squares, or frees them if the first is blocked.
turrets::Panel afterBlocking(turrets::Panel panel, std::span<const Square> stroke);
int emptyRows(const turrets::Panel& panel);

} // namespace gridwright::games
