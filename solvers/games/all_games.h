#pragma once

#include "games/flip/flip_game.h"
#include "games/queens/queens_game.h"
#include "games/turrets/turrets_game.h"

namespace gridwright::games {

/// In the order of their tabs.
using Games = GameList<FlipGame, TurretsGame, QueensGame>;

} // namespace gridwright::games
