#pragma once

#include "common/monitor.h"
#include "turrets/free_squares.h"

namespace gridwright::turrets {

/// Finds a completion, or proves that there is none. When proved, `panel` holds it, and otherwise
/// it is as it was.
Outcome fill(Panel& panel, const FreeSquares& free, Monitor& monitor, std::uint64_t seed);

} // namespace gridwright::turrets
