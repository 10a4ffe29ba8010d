#pragma once

#include "games/turrets/turrets_game.h"
#include "ui/model/timeline.h"
#include "ui/turrets/turrets_scene.h"

namespace gridwright::ui {

/// Shows a full panel's eight images: three turns, then four folds. Step k ends on image k.
class TurretsTimeline : public Timeline {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::TurretsTimeline)

public:
    TurretsTimeline(const turrets::Panel& panel, const Answer& answer);

    const turrets::Panel& image(int step) const { return images_[step]; }
    /// The first step with the same image, if that is an earlier one.
    std::optional<int> repeats(int step) const;

    int steps() const override { return static_cast<int>(allSymmetries.size()) - 1; }
    int restingStep() const override { return 0; }
    QString caption(int step) const override;
    QString printedCaption(int step) const override;
    ScenePtr frame(double position) const override;

private:
    std::vector<turrets::Panel> images_;
    TurretsScene still_;
};

} // namespace gridwright::ui
