#pragma once

#include "games/queens/queens_game.h"

#include <gridwright/search.h>

namespace gridwright::games {

/// A board of seats with one least placement, which the rules of the ID's level reach and
/// easier ones do not. The size must be among QueensGame::sizes. Nothing if the deadline passed.
std::optional<QueensState> generateReasoned(QueensGame game, const PuzzleId& id,
                                            const Deadline& deadline);

} // namespace gridwright::games
