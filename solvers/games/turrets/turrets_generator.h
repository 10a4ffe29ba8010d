#pragma once

#include "games/turrets/turrets_game.h"

#include <gridwright/search.h>

namespace gridwright::games {

/// A panel of blocked squares with one completion, which the rules of the ID's level reach and
/// easier ones do not. The size must be among TurretsGame::sizes. Nothing if the deadline passed.
std::optional<TurretsState> generateReasoned(TurretsGame game, const PuzzleId& id,
                                             const Deadline& deadline);

} // namespace gridwright::games
