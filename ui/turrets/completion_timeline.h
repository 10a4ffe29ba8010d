#pragma once

#include "games/turrets/turrets_game.h"
#include "ui/model/timeline.h"
#include "ui/turrets/turrets_scene.h"

namespace gridwright::ui {

/// Drops the turrets that a panel lacks into it, one at a time.
class CompletionTimeline : public Timeline {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::CompletionTimeline)

public:
    /// A file's positions below this are those of the completion's eight images.
    static constexpr int firstPosition = allSymmetries.size();

    CompletionTimeline(turrets::Panel panel, const Answer& answer)
        : given_(std::move(panel)), added_(stepsAs(answer)) {}

    turrets::Panel panelAfter(int step) const {
        return withTurrets(given_, std::span(added_).first(step));
    }

    int steps() const override { return static_cast<int>(added_.size()); }
    int savedStart() const override { return firstPosition; }

    QString caption(int step) const override {
        if (step == 0)
            return tr("The panel as it is given.");
        const Notation notation = TurretsGame::notationOf(given_, labels());
        const auto [row, column] = added_[step - 1];
        return tr("Turret %1 of %2 goes to row %3, column %4.")
            .arg(step)
            .arg(steps())
            .arg(notation.row(row), notation.column(column));
    }

    ScenePtr frame(double position) const override {
        const auto standing = static_cast<int>(position);
        const auto scene = std::make_shared<TurretsScene>(panelAfter(standing), given_);
        if (position > standing)
            scene->arrival = Arrival{added_[standing], position - standing};
        return scene;
    }

private:
    turrets::Panel given_;
    std::vector<Square> added_;
};

} // namespace gridwright::ui
