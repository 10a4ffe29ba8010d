#pragma once

#include "games/flip/flip_state.h"
#include "games/judgement.h"
#include "ui/flip/flip_scene.h"

namespace gridwright::ui {

/// The picture that the moves make, with each move outlined.
inline ScenePtr faultScene(const FlipState& input, const Fault& fault,
                           const std::vector<Region>& steps) {
    const auto scene = std::make_shared<FlipScene>(input.picture);
    scene->target = input.picture;
    for (const Square cell : fault.squares)
        scene->tiles.apply({cell});
    for (const Region move : steps)
        scene->sketched.push_back({move.corner, move.side});
    return scene;
}

} // namespace gridwright::ui
