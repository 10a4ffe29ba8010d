#include "ui/turrets/turrets_backdrop.h"

#include "ui/turrets/turrets_scene.h"

namespace gridwright::ui {

ScenePtr turretsBackdrop(const TurretsState& state, const proofs::Problem& problem,
                         const proofs::Page& page) {
    turrets::Panel panel = state.panel();
    for (const proofs::Choice choice : page.position.made)
        panel.place(problem.choices[choice].square);
    const auto scene = std::make_shared<TurretsScene>(panel, state.panel());
    scene->clashes = turrets::clashes(panel);
    scene->shadesAttacked = true;
    return scene;
}

} // namespace gridwright::ui
