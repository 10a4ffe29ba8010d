#include "turrets/images.h"

#include <algorithm>
#include <stdexcept>

namespace gridwright::turrets {

Panel imageOfTurrets(const Panel& panel, Symmetry symmetry) {
    const int side = panel.side();
    Panel result(side);
    for (int row = 0; row < side; ++row) {
        const std::optional<int> column = panel.column(row);
        if (!column)
            continue;
        const Square moved = transformed({row, *column}, symmetry, {side, side});
        if (result.column(moved.row))
            throw std::invalid_argument("the image would have two turrets in a row");
        result.place(moved);
    }
    return result;
}

Panel image(const Panel& panel, Symmetry symmetry) {
    Panel result = imageOfTurrets(panel, symmetry);
    for (const Square square : panel.blocked())
        result.setBlocked(transformed(square, symmetry, {panel.side(), panel.side()}), true);
    return result;
}

std::vector<Symmetry> symmetries(const Panel& panel) {
    const std::vector<Square> blocked = panel.blocked();
    const std::vector<Square> turrets = panel.turrets();
    std::vector<Symmetry> group;
    for (const Symmetry symmetry : allSymmetries) {
        const auto landsOnTurret = [&](Square turret) {
            const Square moved = transformed(turret, symmetry, {panel.side(), panel.side()});
            return panel.column(moved.row) == moved.column;
        };
        const auto landsOnBlocked = [&](Square square) {
            return panel.isBlocked(transformed(square, symmetry, {panel.side(), panel.side()}));
        };
        if (std::ranges::all_of(turrets, landsOnTurret) &&
            std::ranges::all_of(blocked, landsOnBlocked))
            group.push_back(symmetry);
    }
    return group;
}

bool isLeast(const Panel& panel, std::span<const Symmetry> group) {
    return std::ranges::none_of(group, [&](Symmetry symmetry) {
        return symmetry != Symmetry::Identity &&
               imageOfTurrets(panel, symmetry).turrets() < panel.turrets();
    });
}

} // namespace gridwright::turrets
