#pragma once

#include "queens/round.h"

namespace gridwright::queens {

/// Whether two rows and two columns must lack a free queen. Such a round has no family.
inline bool leavesAFrame(const Problem& problem, int freeQueens) {
    return std::popcount(problem.unpinnedRows()) - freeQueens >= 2;
}

/// Does a worker's share of a round that leaves a frame, by choosing the frame first.
void searchFrames(Worker& worker);

} // namespace gridwright::queens
