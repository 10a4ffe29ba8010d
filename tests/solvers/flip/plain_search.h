#pragma once

#include <gridwright/flip.h>

namespace gridwright::flip {

/// The fewest moves, by a search with none of the solver's weights, symmetry or threads. It is slow
/// beyond 8×8.
int plainFewest(const Picture& picture);

} // namespace gridwright::flip
