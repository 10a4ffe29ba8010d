#pragma once

#include "ui/model/puzzle_info.h"
#include "ui/turrets/turrets_scene.h"

namespace gridwright::ui {

PuzzleInfo turretsInfo();

/// A position with all that is needed to follow it, as Drawing::sceneOf gives.
TurretsScene turretsPosition(const TurretsState& state, double win);

} // namespace gridwright::ui
