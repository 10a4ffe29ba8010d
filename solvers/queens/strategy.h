#pragma once

#include "queens/round.h"

#include <chrono>

namespace gridwright::queens {

/// No placement has fewer queens than this, the pinned ones included.
int fewestConceivable(const Problem& problem);
/// No placement has more.
int mostConceivable(const Problem& problem);

/// Whether a round of so many queens, the pinned ones included, could filter the plain board's.
bool canFilter(const Problem& problem, int queens);
/// Whether that is likely to be faster.
bool suitsFilter(const Problem& problem, int queens);

/// The search that is likely to be faster. All find the same placements.
Method methodFor(const Problem& problem, int freeQueens);

/// Whether the row sweep is likely to be faster than the column search for these empty rows.
bool suitsRowSweep(const Problem& problem, int freeQueens, Mask emptyRows);

/// Whether counting by formula is likely to be faster than the row sweep, for one empty row.
bool suitsRowFormula(const Problem& problem, int freeQueens);

/// How much work each search of a lattice may take. 0 where the rounds are short anyway.
std::int64_t latticeWork(int queens);
/// The same for the search of mirrored lines.
std::int64_t mirroredWork(int queens);
/// How many steps the local search must have taken before a round begins.
int localStepsBefore(const Problem& problem, int freeQueens, Goal goal);
/// How much of the time so far the local search may have taken.
std::chrono::duration<double> localSearchAllowance(std::chrono::duration<double> elapsed);

} // namespace gridwright::queens
