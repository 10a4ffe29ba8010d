#pragma once

#include "games/flip/flip_game.h"
#include "games/queens/queens_game.h"
#include "games/turrets/turrets_game.h"
#include "lamps_game.h"

namespace gridwright::games {

using Games = GameList<FlipGame, TurretsGame, QueensGame, LampsGame>;

} // namespace gridwright::games
