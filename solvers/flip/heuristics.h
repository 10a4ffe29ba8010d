#pragma once

#include "common/monitor.h"
#include "flip/branching.h"
#include "flip/lattice.h"

/// Ways to a good answer that prove nothing.
namespace gridwright::flip {

/// Some moves that clear the odd points, found without search.
Moves greedyMoves(const Lattice& lattice, Parities odd);

/// A good answer without backtracking. It is valid even if the monitor stops.
Moves dive(const Lattice& lattice, Parities odd, Monitor& monitor);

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
