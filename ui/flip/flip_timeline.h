#pragma once

#include "games/flip/flip_game.h"
#include "ui/flip/flip_scene.h"
#include "ui/model/timeline.h"

namespace gridwright::ui {

/// Builds the picture from white, a move at a time.
class FlipTimeline : public Timeline {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::FlipTimeline)

public:
    FlipTimeline(const flip::Picture& picture, const Answer& answer, bool showsCorners = false);

    const std::vector<flip::Move>& moves() const { return moves_; }

    int steps() const override { return static_cast<int>(moves_.size()); }
    QString caption(int step) const override;
    ScenePtr frame(double position) const override;

private:
    flip::Picture target_;
    std::vector<flip::Move> moves_;
    bool showsCorners_;
};

} // namespace gridwright::ui
