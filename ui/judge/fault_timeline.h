#pragma once

#include "games/judgement.h"
#include "ui/model/workbench.h"

namespace gridwright::ui {

/// A step for each fault, and one more after it where something else belongs in its place.
class FaultTimeline : public Timeline {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::FaultTimeline)

public:
    /// `untouched` is the board at the start, and for a fault that is on no board.
    FaultTimeline(const Workbench& bench, std::vector<Fault> faults, ScenePtr untouched);

    int steps() const override { return static_cast<int>(steps_.size()); }
    int restingStep() const override { return 1; }
    double pace() const override { return 3; }
    QString caption(int step) const override;
    QString printedCaption(int step) const override;
    ScenePtr frame(double position) const override;

private:
    struct Step {
        std::size_t fault = 0;
        bool isCorrection = false;
    };

    AnyState input_;
    decltype(PuzzleInfo::faultScene) sceneOf_;
    std::vector<Fault> faults_;
    ScenePtr untouched_;
    std::vector<Step> steps_;
};

} // namespace gridwright::ui
