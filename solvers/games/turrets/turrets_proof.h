#pragma once

#include "games/proofs/wording.h"
#include "games/turrets/turrets_result.h"

#include <memory>

namespace gridwright::games {

/// Of the current panel.
proofs::Givens givensOf(const TurretsState& state);
/// The items are the rows and the columns. A turret serves its own.
proofs::Problem problemOf(const TurretsState& state, std::optional<int> needed);
/// What a search has proved, if there is anything to show.
std::optional<proofs::Claim> claimOf(const TurretsResult& result);
std::unique_ptr<proofs::Wording> wordingOf(const proofs::Walkthrough& proof,
                                           const TurretsState& state, Labels labels);

} // namespace gridwright::games
