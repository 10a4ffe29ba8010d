#pragma once

#include "ui/model/answer.h"
#include "ui/queens/queens_scene.h"

namespace gridwright::ui {

/// As in "2:3", the contest's form.
QString squareName(Square square);

/// Drops the queens of one placement, one at a time.
class QueensTimeline : public Timeline {
    Q_DECLARE_TR_FUNCTIONS(QueensTimeline)

public:
    QueensTimeline(queens::Puzzle puzzle, queens::Placement placement);

    QueensScene sceneAt(double position) const;

    int steps() const override { return static_cast<int>(placement_.size()); }
    QString caption(int step) const override;
    ScenePtr frame(double position) const override;

private:
    int uncoveredAfter(int step) const;

    queens::Puzzle puzzle_;
    queens::Placement placement_;
};

} // namespace gridwright::ui
