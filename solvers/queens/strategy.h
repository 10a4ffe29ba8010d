#pragma once

#include "queens/round.h"

#include <chrono>

namespace gridwright::queens {

/// No placement has fewer queens than this, the pinned ones included.
int fewestConceivable(const Problem& problem);
/// No placement has more.
int mostConceivable(const Problem& problem);

/// The search that is likely to be faster. Both find the same placements.
Method methodFor(const Problem& problem, int freeQueens);

/// How long the local search runs before the first round.
int warmUpSteps(const Problem& problem, Goal goal);
/// How much of the time so far the local search may have taken.
std::chrono::duration<double> localSearchAllowance(std::chrono::duration<double> elapsed);

} // namespace gridwright::queens
