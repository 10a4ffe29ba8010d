// Squares in empty rows share diagonals when the same distances recur between those rows. So the
// best placements mostly leave a regular pattern of rows empty, such as every second or third, and
// regular patterns read the same from both ends. Those are few enough to list and to rank.

#include "queens/methods.h"

#include <algorithm>
#include <tuple>

namespace gridwright::queens {

namespace {

Mask mirrored(Mask lines, int side) {
    Mask image = 0;
    for (const int line : BitsOf(lines))
        image |= bit(side - 1 - line);
    return image;
}

/// How often two pairs of the lines are equally far apart.
int regularity(Mask lines) {
    int matches = 0;
    for (Mask moved = lines >> 1; moved != 0; moved >>= 1)
        matches += std::popcount(lines & moved) * std::popcount(lines & moved);
    return matches;
}

} // namespace

bool isMirrored(Mask lines) {
    return lines == mirrored(lines, 64 - std::countl_zero(lines));
}

std::vector<Mask> mirroredRowSets(int rows, int queens) {
    std::vector<std::tuple<int, int, Mask>> ranked;
    for (int height = 1; height <= rows; ++height) {
        for (Mask half = 1; half < bit((height + 1) / 2); half += 2) {
            const Mask empty = half | mirrored(half, height);
            if (std::popcount(empty) >= rows - queens)
                ranked.emplace_back(std::popcount(empty), -regularity(empty), empty);
        }
    }
    std::ranges::sort(ranked);
    std::vector<Mask> sets(ranked.size());
    std::ranges::transform(ranked, sets.begin(), [](const auto& each) { return get<Mask>(each); });
    return sets;
}

} // namespace gridwright::queens
