#pragma once

#include "games/play.h"
#include "games/turrets/turrets_state.h"

namespace gridwright::games {

// games/any_play.h says what these do.
turrets::Panel puzzleOf(const TurretsState& state);
bool sameWork(const TurretsState& a, const TurretsState& b);
TurretsState firstView(TurretsState state);
TurretsState withStep(TurretsState state, Region step);
TurretsState withMark(TurretsState state, Region mark);
Phase phaseOf(const TurretsState& state, const std::optional<Par>& par);
Par findPar(const turrets::Panel& panel, const Deadline& deadline);
Probe probe(const TurretsState& state, const Par& par, const Deadline& deadline);

/// The current panel with the player's turrets on it.
turrets::Panel positionOf(const TurretsState& state);
/// The state with another panel in place of the current one, and no play.
TurretsState withPanel(const TurretsState& state, const turrets::Panel& panel);

} // namespace gridwright::games
