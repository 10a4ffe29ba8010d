#pragma once

#include "games/flip/flip_game.h"
#include "games/test_set.h"

namespace gridwright::games {

/// Pictures of up to 8 by 8 whose fewest moves are one, two or three.
std::vector<FlipState> testInputs(FlipGame game, const TestPlan& plan, const Deadline& deadline);

} // namespace gridwright::games
