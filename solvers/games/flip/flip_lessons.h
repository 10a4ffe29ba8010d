#pragma once

#include "games/flip/flip_game.h"
#include "games/lesson.h"

namespace gridwright::games {

std::vector<Lesson<FlipState>> lessonsOf(FlipGame game);

} // namespace gridwright::games
