#pragma once

#include "flip/lattice.h"

namespace gridwright::flip {

/// Some moves that clear the odd points, found without search.
Moves greedyMoves(const Lattice& lattice, Parities odd);

} // namespace gridwright::flip
