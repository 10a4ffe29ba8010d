#pragma once

#include "common/watch.h"
#include "flip/lattice.h"

namespace gridwright::flip {

/// A good answer without backtracking. It is valid even if the watch stops.
Moves dive(const Lattice& lattice, Parities odd, Watch& watch);

} // namespace gridwright::flip
