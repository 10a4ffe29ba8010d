#pragma once

#include "games/deadline.h"

#include <gridwright/queens.h>

namespace gridwright::games {

/// The placements of some number of queens that leave the fewest squares uncovered.
struct Closest {
    /// Impossible if the constraints allow no placement of that many. When stopped, the rest is
    /// the best so far, and the placements that were seen to equal it.
    Outcome outcome = Outcome::Stopped;
    std::optional<int> uncovered{}; ///< Empty if no placement was found.
    std::uint64_t total = 0;
    std::uint64_t classes = 0;
    bool isListWhole = true; ///< False if there were too many to keep, and only some were visited.
};

using OnCloser = std::function<void(int uncovered, const queens::Placement& placement)>;

/// Pinned queens count among the `queens`. At the end it gives the placements to `visit` in order,
/// if there is a visitor. `onCloser` gets each placement that beats all before it, from any thread.
Closest findClosest(const queens::Puzzle& puzzle, int queens, const Deadline& deadline,
                    const queens::Visitor& visit = {}, const OnCloser& onCloser = {});

} // namespace gridwright::games
