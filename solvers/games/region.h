#pragma once

#include <gridwright/board.h>

#include <algorithm>
#include <cmath>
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

/// The squares of a straight line, in order and with no gaps.
inline std::vector<Square> lineBetween(Square from, Square to) {
    const int down = to.row - from.row;
    const int across = to.column - from.column;
    const int length = std::max(std::abs(down), std::abs(across));
    std::vector<Square> line{from};
    for (int step = 1; step <= length; ++step) {
        const auto part = [&](int whole) {
            return static_cast<int>(std::lround(static_cast<double>(whole) * step / length));
        };
        line.push_back({from.row + part(down), from.column + part(across)});
    }
    return line;
}

template <typename Item>
bool contains(const std::vector<Item>& items, const std::type_identity_t<Item>& item) {
    return std::ranges::find(items, item) != items.end();
}

} // namespace gridwright::games
