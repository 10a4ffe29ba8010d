#pragma once

#include "games/hint.h"
#include "ui/board/annotation.h"
#include "ui/model/puzzle_info.h"

namespace gridwright::ui {

/// A puzzle solved a sentence at a time. The last step shows the solved board.
class ReasonsTimeline : public Timeline {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::ReasonsTimeline)

public:
    /// The reasons lead to the end of the game.
    ReasonsTimeline(std::vector<Reason> reasons, const Par& par, Drawing drawing);

    int steps() const override { return static_cast<int>(places_.size()) + 1; }
    int restingStep() const override { return 0; }
    double pace() const override { return 4; }
    QString caption(int step) const override;
    /// The sentence, which the window shows beside the board.
    QString printedCaption(int step) const override;
    ScenePtr frame(double position) const override;

private:
    struct Place {
        std::size_t reason = 0;
        std::size_t slide = 0;
    };

    Explanation explain(std::size_t reason) const;

    std::vector<Reason> reasons_;
    std::vector<Place> places_; ///< For each step but the last.
    AnyState solved_;
    Par par_;
    Drawing drawing_;
};

} // namespace gridwright::ui
