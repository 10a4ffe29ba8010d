#pragma once

#include "games/proofs/wording.h"
#include "games/queens/queens_result.h"

#include <memory>

namespace gridwright::games {

proofs::Givens givensOf(const QueensState& state);
/// The items are the squares. A queen serves those that it occupies or attacks.
proofs::Problem problemOf(const QueensState& state, std::optional<int> needed);
/// What a search has proved, if there is anything to show.
std::optional<proofs::Claim> claimOf(const QueensResult& result);
std::unique_ptr<proofs::Wording> wordingOf(const proofs::Walkthrough& proof,
                                           const QueensState& state, Labels labels);

} // namespace gridwright::games
