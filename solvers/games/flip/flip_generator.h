#pragma once

#include "games/flip/flip_game.h"

#include <gridwright/search.h>

namespace gridwright::games {

/// A picture with one set of fewest moves, which the rules of the ID's level reach and
/// easier ones do not. The size must be among FlipGame::sizes. Nothing if the deadline passed.
std::optional<FlipState> generateReasoned(FlipGame game, const PuzzleId& id,
                                          const Deadline& deadline);

} // namespace gridwright::games
