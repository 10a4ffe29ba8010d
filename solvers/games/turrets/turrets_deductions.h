#pragma once

#include "games/deduction.h"
#include "games/notation.h"
#include "games/turrets/turrets_state.h"

#include <gridwright/search.h>

namespace gridwright::games {

/// The easiest and most telling deduction from the turrets played and the squares crossed out.
/// The position must have a completion. `par` is not used.
std::optional<Deduction> nextDeduction(const TurretsState& state, int par, const Deadline& deadline,
                                       Level hardest = Level::Hard);

DeductionText wordingOf(const Deduction& deduction, const TurretsState& before, int par,
                        Labels labels);

} // namespace gridwright::games
