#pragma once

#include "games/flip/flip_state.h"
#include "games/play.h"

namespace gridwright::games {

// games/any_play.h says what these do.
flip::Picture puzzleOf(const FlipState& state);
bool sameWork(const FlipState& a, const FlipState& b);
FlipState firstView(FlipState state);
FlipState withStep(FlipState state, Region step);
FlipState withMark(FlipState state, Region mark);
Phase phaseOf(const FlipState& state, const std::optional<Par>& par);
Par findPar(const flip::Picture& picture, const Deadline& deadline);
Probe probe(const FlipState& state, const Par& par, const Deadline& deadline);

/// Black where the player's grid still differs from the picture.
flip::Picture remainingOf(const FlipState& state);

} // namespace gridwright::games
