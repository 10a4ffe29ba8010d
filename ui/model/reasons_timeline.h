#pragma once

#include "games/hint.h"
#include "ui/board/annotation.h"
#include "ui/model/puzzle_info.h"

namespace gridwright::ui {

/// All that a hint rests on and concludes.
Annotation annotationOf(const Hint& hint);

/// A puzzle solved a reason at a time. Step k shows reason k, and the last shows the solved board.
class ReasonsTimeline : public Timeline {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::ReasonsTimeline)

public:
    /// The reasons lead to the end of the game.
    ReasonsTimeline(std::vector<Reason> reasons, const Par& par, Drawing drawing);

    int steps() const override { return static_cast<int>(reasons_.size()) + 1; }
    int restingStep() const override { return 0; }
    double pace() const override { return 4; }
    QString caption(int step) const override;
    /// The whole reason, which the window shows beside the board.
    QString printedCaption(int step) const override;
    ScenePtr frame(double position) const override;

private:
    std::vector<Reason> reasons_;
    AnyState solved_;
    Par par_;
    Drawing drawing_;
};

} // namespace gridwright::ui
