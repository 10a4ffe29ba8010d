#pragma once

#include "games/test_set.h"
#include "games/turrets/turrets_game.h"

namespace gridwright::games {

/// Lists of full panels of side 4 to 20, symmetric ones among them.
std::vector<TurretsState> testInputs(TurretsGame game, const TestPlan& plan,
                                     const Deadline& deadline);

} // namespace gridwright::games
