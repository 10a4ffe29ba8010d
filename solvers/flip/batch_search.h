#pragma once

#include "flip/branching.h"

namespace gridwright::flip {

/// Like explore(), for several subtrees, the most promising first. It is several times faster
/// once there are enough nodes to fill the lanes. The root may have up to 32,767 moves.
Exploration exploreInBatch(const Root& root, std::span<const Subtree> subtrees, int budget,
                           std::int64_t maxWork, Watch& watch);

} // namespace gridwright::flip
