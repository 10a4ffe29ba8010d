#pragma once

#include "games/judgement.h"
#include "games/turrets/turrets_state.h"
#include "ui/turrets/turrets_scene.h"

namespace gridwright::ui {

inline ScenePtr faultScene(const TurretsState& input, const Fault& fault,
                           const std::vector<Region>& steps) {
    turrets::Panel image(input.panels[fault.panel].side());
    for (const Region turret : steps)
        image.place(turret.corner);
    return std::make_shared<TurretsScene>(image);
}

} // namespace gridwright::ui
