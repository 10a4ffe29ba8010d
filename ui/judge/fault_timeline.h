#pragma once

#include "games/judgement.h"
#include "ui/lists/step_list.h"
#include "ui/model/workbench.h"

namespace gridwright::ui {

/// A step for each fault, cause by cause, and one more after it where something else belongs in its
/// place.
class FaultTimeline : public Timeline {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::FaultTimeline)

public:
    /// `untouched` is the board at the start, and for a fault that is on no board.
    FaultTimeline(const Workbench& bench, const Judgement& judgement, ScenePtr untouched);

    int steps() const override { return static_cast<int>(steps_.size()); }
    int restingStep() const override { return 1; }
    double pace() const override { return 3; }
    QString caption(int step) const override;
    QString printedCaption(int step) const override;
    std::optional<qint64> panelAt(int step) const override;
    ScenePtr frame(double position) const override;

    /// Each cause in a few rows: its first fault, what belongs there, and how many more it has.
    std::vector<StepList::Row> rows() const;
    /// Of the output, or 0 if the step cites none.
    qint64 lineAt(int step) const;

private:
    struct Step {
        std::size_t fault = 0;
        int placeInCause = 0;
        int restOfCause = 0; ///< How many faults the cause has, from this one on.
        bool isCorrection = false;
    };

    AnyState input_;
    decltype(PuzzleInfo::faultScene) sceneOf_;
    std::vector<Fault> faults_;
    ScenePtr untouched_;
    std::vector<Step> steps_;
};

} // namespace gridwright::ui
