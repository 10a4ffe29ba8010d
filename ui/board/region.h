#pragma once

#include <gridwright/board.h>

#include <vector>

namespace gridwright::ui {

/// A square block of cells: a flip move, or the single cell of a piece.
struct Region {
    Square corner;
    int side = 1;

    bool operator==(const Region&) const = default;
};

inline std::vector<Region> regionsOf(const std::vector<Square>& squares) {
    std::vector<Region> regions;
    regions.reserve(squares.size());
    for (const Square square : squares)
        regions.push_back({square});
    return regions;
}

} // namespace gridwright::ui
