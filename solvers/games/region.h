#pragma once

#include <gridwright/board.h>

#include <algorithm>
#include <vector>

namespace gridwright::games {

/// A square block of cells: a move, or the single cell of a piece.
struct Region {
    Square corner;
    int side = 1;

    Square farCorner() const { return {corner.row + side - 1, corner.column + side - 1}; }
    auto operator<=>(const Region&) const = default;
};

inline Region regionOf(Square square) {
    return {square};
}

/// For a step that has a corner and a side of its own.
template <typename Step>
Region regionOf(Step step) {
    return {step.corner, step.side};
}

template <typename Step = Square>
std::vector<Region> regionsOf(const std::vector<Step>& steps) {
    std::vector<Region> regions;
    regions.reserve(steps.size());
    for (const Step step : steps)
        regions.push_back(regionOf(step));
    return regions;
}

/// The other way.
template <typename Step = Square>
std::vector<Step> stepsAs(const std::vector<Region>& regions) {
    std::vector<Step> steps;
    steps.reserve(regions.size());
    for (const Region region : regions) {
        if constexpr (std::is_same_v<Step, Square>)
            steps.push_back(region.corner);
        else
            steps.push_back({region.corner, region.side});
    }
    return steps;
}

template <typename Item>
bool contains(const std::vector<Item>& items, const std::type_identity_t<Item>& item) {
    return std::ranges::find(items, item) != items.end();
}

} // namespace gridwright::games
