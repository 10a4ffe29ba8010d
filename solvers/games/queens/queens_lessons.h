#pragma once

#include "games/lesson.h"
#include "games/queens/queens_game.h"

namespace gridwright::games {

std::vector<Lesson<QueensState>> lessonsOf(QueensGame game);

} // namespace gridwright::games
