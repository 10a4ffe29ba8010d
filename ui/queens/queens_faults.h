#pragma once

#include "games/judgement.h"
#include "games/queens/queens_state.h"
#include "ui/queens/queens_scene.h"

namespace gridwright::ui {

inline ScenePtr faultScene(const QueensState& input, const Fault& /*fault*/,
                           const std::vector<Region>& steps) {
    const auto scene = std::make_shared<QueensScene>(input.puzzle);
    for (const Region queen : steps)
        scene->placed.push_back(queen.corner);
    scene->marksUncovered = !steps.empty();
    return scene;
}

} // namespace gridwright::ui
