#pragma once

#include "flip/branching.h"

namespace gridwright::flip {

/// Some odd points and only the moves near them. It is quick to search even on a large grid, and
/// its answers are valid, but failing to find one proves nothing.
struct Subproblem {
    Moves moves; ///< On the whole lattice, by MoveId.
    Root root;   ///< Has only the points that those moves touch.
};

/// Keeps the moves with at least `cornersNeeded` corners among the points flagged in `near`, which
/// must include the odd ones.
Subproblem subproblemOf(const Lattice& lattice, const Parities& odd, const Parities& near,
                        int cornersNeeded);

} // namespace gridwright::flip
