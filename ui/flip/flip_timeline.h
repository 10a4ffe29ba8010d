#pragma once

#include "games/flip/flip_game.h"
#include "ui/flip/flip_scene.h"
#include "ui/model/timeline.h"

namespace gridwright::ui {

/// Builds the picture from its start, a move at a time.
class FlipTimeline : public Timeline {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::FlipTimeline)

public:
    FlipTimeline(FlipPuzzle puzzle, const Answer& answer, bool showsCorners = false);

    const std::vector<flip::Move>& moves() const { return moves_; }

    int steps() const override { return static_cast<int>(moves_.size()); }
    QString caption(int step) const override;
    ScenePtr frame(double position) const override;

private:
    FlipPuzzle puzzle_;
    std::vector<flip::Move> moves_;
    bool showsCorners_;
};

} // namespace gridwright::ui
