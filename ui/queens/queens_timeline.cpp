#include "ui/queens/queens_timeline.h"

#include "games/queens/queens_game.h"

#include <cmath>

namespace gridwright::ui {

QueensTimeline::QueensTimeline(queens::Puzzle puzzle, const Answer& answer)
    : puzzle_(std::move(puzzle)), placement_(stepsAs(answer)) {}

int QueensTimeline::uncoveredAfter(int step) const {
    return static_cast<int>(
        queens::uncovered(puzzle_.size, std::span(placement_).first(step)).size());
}

QString QueensTimeline::caption(int step) const {
    const int left = uncoveredAfter(step);
    if (step == 0)
        return tr("An empty board: %Ln square(s) uncovered", nullptr, left);
    return tr("Queen %1 of %2, at %3, covers %4 more: %Ln square(s) uncovered", nullptr, left)
        .arg(step)
        .arg(steps())
        .arg(QueensGame::notationOf(puzzle_, labels()).square(placement_[step - 1]))
        .arg(uncoveredAfter(step - 1) - left);
}

QueensScene QueensTimeline::sceneAt(double position) const {
    const int step = static_cast<int>(std::ceil(position));
    // The finished board is shown at rest, with no queen's rays singled out.
    const int standing = position >= steps() ? steps() : std::max(0, step - 1);
    QueensScene scene(puzzle_, {placement_.begin(), placement_.begin() + standing});
    scene.heat = heat;
    scene.marksUncovered = true;
    scene.win = position >= steps() ? 1 : 0;
    if (step > standing)
        scene.arrival = Arrival{placement_[standing], position - standing};
    return scene;
}

ScenePtr QueensTimeline::frame(double position) const {
    return std::make_shared<QueensScene>(sceneAt(position));
}

} // namespace gridwright::ui
