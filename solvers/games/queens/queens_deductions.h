#pragma once

#include "games/deduction.h"
#include "games/notation.h"
#include "games/queens/queens_state.h"

#include <gridwright/search.h>

namespace gridwright::games {

/// The easiest and most telling deduction from the queens played and the seats crossed out.
/// `par` is the fewest queens, pins included, and the position must be able to finish in it.
std::optional<Deduction> nextDeduction(const QueensState& state, int par, const Deadline& deadline,
                                       Level hardest = Level::Hard);

DeductionText wordingOf(const Deduction& deduction, const QueensState& before, int par,
                        Labels labels);

} // namespace gridwright::games
