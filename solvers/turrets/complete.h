#pragma once

#include "common/monitor.h"
#include "common/random.h"
#include "turrets/free_squares.h"

namespace gridwright::turrets {

/// Finds one completion, or proves that there is none.
///
/// A depth-first search on the tightest line, in random order. An unlucky early choice can cost
/// such a search hours, so each attempt has a budget of nodes and the next starts afresh with a
/// larger one. An attempt that ends within its budget has tried everything, which is the proof.
class Completer {
public:
    Completer(Monitor& monitor, std::uint64_t seed) : monitor_(monitor), random_(seed) {}

    /// When proved, `panel` holds the completion. Otherwise it is as it was.
    Outcome fill(Panel& panel, const FreeSquares& free);

private:
    Outcome attempt(Panel& panel, const FreeSquares& free);

    Monitor& monitor_;
    Random random_;
    std::uint64_t nodesLeft_ = 0;
};

} // namespace gridwright::turrets
