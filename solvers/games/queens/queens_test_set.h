#pragma once

#include "games/queens/queens_game.h"
#include "games/test_set.h"

namespace gridwright::games {

/// Boards of up to 12 by 12 that have no more than 5,000 least placements.
std::vector<QueensState> testInputs(QueensGame game, const TestPlan& plan,
                                    const Deadline& deadline);

} // namespace gridwright::games
