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

    /// Edge cases take up to half, so that even a small set reaches the hard inputs.
    template <typename Input>
    std::vector<Input> firstOf(std::vector<Input> edgeCases) const {
        while (std::ssize(edgeCases) > count / 2)
            edgeCases.pop_back();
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
