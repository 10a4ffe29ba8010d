#pragma once

#include "common/monitor.h"
#include "common/random.h"
#include "turrets/free_squares.h"

namespace gridwright::turrets {

/// Finds a completion, or proves that there is none. When proved, `panel` holds it, and otherwise
/// it is as it was.
Outcome fill(Panel& panel, const FreeSquares& free, Monitor& monitor, std::uint64_t seed);

/// The most free squares that visitAll() takes on a line.
inline constexpr int longestSparseLine = 64;

/// As SparseSearch::visitAll(), in the shortest words that hold the panel's lines.
bool visitAll(const FreeSquares& free, Monitor& monitor, const FillingVisitor& visit,
              Random* restarts = nullptr);

} // namespace gridwright::turrets
