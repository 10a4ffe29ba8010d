#include "games/turrets/turrets_game.h"

namespace gridwright::games {

turrets::Panel withTurrets(turrets::Panel panel, std::span<const Square> added) {
    for (const Square turret : added)
        panel.place(turret);
    return panel;
}

turrets::Panel withoutTurrets(turrets::Panel panel) {
    for (int row = 0; row < panel.side(); ++row)
        panel.clearRow(row);
    return panel;
}

turrets::Panel resized(const turrets::Panel& panel, int side) {
    const BoardSize size{side, side};
    turrets::Panel result(side);
    for (const Square turret : panel.turrets())
        if (size.contains(turret))
            result.place(turret);
    for (const Square square : panel.blocked())
        if (size.contains(square))
            result.setBlocked(square, true);
    return result;
}

turrets::Panel afterDrag(turrets::Panel panel, Square from, Square to) {
    if (panel.column(from.row) == from.column) {
        panel.clearRow(from.row);
        if (from == to)
            return panel;
        if (const std::optional<int> displaced = panel.column(to.row);
            displaced && !panel.isBlocked({from.row, *displaced}))
            panel.place({from.row, *displaced});
    }
    panel.place(to);
    return panel;
}

turrets::Panel afterBlocking(turrets::Panel panel, std::span<const Square> stroke) {
    const bool blocking = !panel.isBlocked(stroke.front());
    for (const Square square : stroke)
        panel.setBlocked(square, blocking);
    return panel;
}

int emptyRows(const turrets::Panel& panel) {
    return panel.side() - static_cast<int>(panel.turrets().size());
}

} // namespace gridwright::games
