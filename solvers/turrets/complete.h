#pragma once

#include "common/monitor.h"
#include "turrets/free_squares.h"

namespace gridwright::turrets {

/// Most panels yield to the first few attempts, which are not worth a table or a thread.
inline constexpr int usualQuickAttempts = 3;

/// Finds the completion that the seed names, or proves that there is none. When proved, `panel`
/// holds it, and otherwise it is as it was. The result does not depend on `quickAttempts`.
Outcome fill(Panel& panel, const FreeSquares& free, Monitor& monitor, std::uint64_t seed,
             int quickAttempts = usualQuickAttempts);

} // namespace gridwright::turrets
