#pragma once

#include "games/puzzle_id.h"

#include <gridwright/search.h>

#include <cstdint>
#include <vector>

namespace gridwright::games {

/// A plan gives the same inputs on every machine.
struct TestPlan {
    static constexpr int mostTests = 10'000;

    int count = 1;
    std::uint64_t seed = 0;
    std::optional<SizeRange> sizes{}; ///< Of each side, if not the contest's own.

    /// Edge cases take up to a quarter, since wrong programs pass most of them. The first stays,
    /// and the seed chooses among the rest.
    template <typename Input>
    std::vector<Input> someOf(std::vector<Input> edgeCases, SeededRandom& random) const {
        while (std::ssize(edgeCases) > count / 4) {
            const auto others = std::ssize(edgeCases) - 1;
            edgeCases.erase(edgeCases.end() - 1 - (others > 0 ? random.below(others) : 0));
        }
        return edgeCases;
    }
};

struct TestSizes {
    SizeRange ofContest;
    SizeRange allowed;
};

/// The value for step `index` of `steps`, which rises evenly from `easiest` and ends on `hardest`.
inline int ramp(int easiest, int hardest, int index, int steps) {
    return hardest - (steps - 1 - index) * (hardest - easiest + 1) / steps;
}

} // namespace gridwright::games
