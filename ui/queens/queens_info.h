#pragma once

#include "ui/model/puzzle_info.h"
#include "ui/queens/queens_scene.h"

namespace gridwright::ui {

PuzzleInfo queensInfo();

/// A position with all that is needed to follow it, as Drawing::sceneOf gives.
QueensScene queensPosition(const QueensState& state, double win);

} // namespace gridwright::ui
