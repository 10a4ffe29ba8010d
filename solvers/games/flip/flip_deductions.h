#pragma once

#include "games/deduction.h"
#include "games/flip/flip_state.h"
#include "games/notation.h"

#include <gridwright/search.h>

namespace gridwright::games {

/// The easiest deduction from the moves played, which always forces a move. Pencilled squares are
/// ignored. `par` is the fewest moves in all, and the position must be able to finish in it.
std::optional<Deduction> nextDeduction(const FlipState& state, int par, const Deadline& deadline,
                                       Level hardest = Level::Hard);

DeductionText wordingOf(const Deduction& deduction, const FlipState& before, int par,
                        Labels labels);

} // namespace gridwright::games
