#pragma once

#include <gridwright/queens.h>

namespace gridwright::games {

struct SquareUsage {
    std::vector<std::uint64_t> uses; ///< For each square, in row-major order.
    std::uint64_t placements = 0;

    bool operator==(const SquareUsage&) const = default;
};

/// How many placements use each square. Where the puzzle lists one of each class, each stands for
/// its whole class, since which member is listed is an accident. Only then is the list read.
SquareUsage usageOf(const queens::Puzzle& puzzle, const queens::Placements& listed);

} // namespace gridwright::games
