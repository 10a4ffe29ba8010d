#include "ui/queens/queens_backdrop.h"

#include "ui/queens/queens_scene.h"

namespace gridwright::ui {

ScenePtr queensBackdrop(const QueensState& state, const proofs::Problem& problem,
                        const proofs::Page& page) {
    const auto scene = std::make_shared<QueensScene>(state.puzzle);
    for (const proofs::Choice choice : page.position.made)
        scene->placed.push_back(problem.choices[choice].square);
    scene->marksUncovered = true;
    return scene;
}

} // namespace gridwright::ui
