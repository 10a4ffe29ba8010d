#include "ui/flip/flip_timeline.h"

#include "games/flip/flip_game.h"

namespace gridwright::ui {

FlipTimeline::FlipTimeline(FlipPuzzle puzzle, const Answer& answer, bool showsCorners)
    : puzzle_(std::move(puzzle)), moves_(stepsAs<flip::Move>(answer)), showsCorners_(showsCorners) {
}

QString FlipTimeline::caption(int step) const {
    if (moves_.empty())
        return tr("The grid is white already, so no move is needed.");
    if (step == 0)
        return puzzle_.given.empty()
                   ? tr("Start from white. The marked cells are the picture to make.")
                   : describeGiven(puzzle_);
    const Notation notation = FlipGame::notationOf(puzzle_, labels());
    const auto [corner, side] = moves_[step - 1];
    return tr("Move %1 of %2: invert the %3×%3 square at row %4, column %5")
        .arg(step)
        .arg(steps())
        .arg(side)
        .arg(notation.row(corner.row), notation.column(corner.column));
}

ScenePtr FlipTimeline::frame(double position) const {
    const auto made = static_cast<std::size_t>(position);
    FlipScene scene(withMoves(puzzle_.start(), std::span(moves_).first(made)));
    scene.target = puzzle_.picture;
    if (showsCorners_)
        scene.oddCorners = flip::oddCorners(difference(scene.tiles, puzzle_.picture));
    if (const double time = position - static_cast<double>(made); time > 0) {
        scene.outlined = moves_[made];
        scene.turn = phase(time, 0.2, 0.9);
    } else if (made > 0) {
        scene.outlined = moves_[made - 1];
    }
    return std::make_shared<FlipScene>(scene);
}

} // namespace gridwright::ui
