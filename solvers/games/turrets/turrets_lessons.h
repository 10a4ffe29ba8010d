#pragma once

#include "games/lesson.h"
#include "games/turrets/turrets_game.h"

namespace gridwright::games {

std::vector<Lesson<TurretsState>> lessonsOf(TurretsGame game);

} // namespace gridwright::games
