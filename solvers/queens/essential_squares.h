#pragma once

#include "queens/problem.h"

namespace gridwright::queens {

/// Some of the bare squares, such that queens on open squares which cover these cover them all.
Grid essentialSquares(const Problem& problem);

} // namespace gridwright::queens
