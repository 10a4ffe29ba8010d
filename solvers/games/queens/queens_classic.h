#pragma once

#include "games/queens/queens_game.h"

#include <gridwright/search.h>

namespace gridwright::games {

/// Frozen: a released ID gives the same puzzle for good. Nothing, if the deadline comes first.
std::optional<QueensState> generateClassic(QueensGame game, const PuzzleId& id,
                                           const Deadline& deadline);

} // namespace gridwright::games
