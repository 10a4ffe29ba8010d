#pragma once

#include "ui/flip/flip_scene.h"
#include "ui/model/puzzle_info.h"

namespace gridwright::ui {

PuzzleInfo flipInfo();

/// A position with all that is needed to follow it, as Drawing::sceneOf gives.
FlipScene flipPosition(const FlipState& state, double win);

} // namespace gridwright::ui
