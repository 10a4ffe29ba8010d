#include "ui/flip/flip_backdrop.h"

#include "ui/flip/flip_scene.h"

namespace gridwright::ui {

ScenePtr flipBackdrop(const FlipState& state, const proofs::Problem& problem,
                      const proofs::Page& page) {
    const auto scene = std::make_shared<FlipScene>(state.picture);
    for (const proofs::Choice choice : page.position.made) {
        const flip::Move move{problem.choices[choice].square, problem.choices[choice].side};
        scene->tiles.apply(move);
        if (choice != page.supposed)
            scene->sketched.push_back(move);
        else
            scene->outlined = move;
    }
    scene->oddCorners = flip::oddCorners(scene->tiles);
    return scene;
}

} // namespace gridwright::ui
