#pragma once

#include "games/flip/flip_game.h"

#include <gridwright/search.h>

namespace gridwright::games {

/// Frozen: a released ID gives the same puzzle for good. Nothing, if the deadline comes first.
std::optional<FlipState> generateClassic(FlipGame game, const PuzzleId& id,
                                         const Deadline& deadline);

} // namespace gridwright::games
