#pragma once

#include "games/queens/queens_game.h"
#include "ui/model/timeline.h"
#include "ui/queens/queens_scene.h"

namespace gridwright::ui {

/// Drops the queens of one placement, one at a time.
class QueensTimeline : public Timeline {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::QueensTimeline)

public:
    QueensTimeline(queens::Puzzle puzzle, const Answer& answer);

    QueensScene sceneAt(double position) const;

    int steps() const override { return static_cast<int>(placement_.size()); }
    QString caption(int step) const override;
    ScenePtr frame(double position) const override;

    std::optional<HeatMap> heat; ///< Drawn under every frame.

private:
    int uncoveredAfter(int step) const;

    queens::Puzzle puzzle_;
    queens::Placement placement_;
};

} // namespace gridwright::ui
