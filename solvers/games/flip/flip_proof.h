#pragma once

#include "games/flip/flip_result.h"
#include "games/proofs/wording.h"

#include <memory>

namespace gridwright::games {

proofs::Givens givensOf(const FlipState& state);
/// The items are the grid points, of which the marks are wanting. A move serves its four corners.
proofs::Problem problemOf(const FlipState& state, std::optional<int> needed);
/// What a search has proved, if there is anything to show.
std::optional<proofs::Claim> claimOf(const FlipResult& result);
std::unique_ptr<proofs::Wording> wordingOf(const proofs::Walkthrough& proof, const FlipState& state,
                                           Labels labels);

} // namespace gridwright::games
