#pragma once

#include "ui/model/puzzle_info.h"
#include "ui/model/timeline.h"

namespace gridwright::ui {

/// An id in resources/icons/symbols.svg.
QString iconNameOf(Symmetry symmetry);

/// Turns and mirrors of a panel, each made from where the last one left it.
class Composition : public Timeline {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::Composition)

public:
    Composition(turrets::Panel panel, std::vector<Symmetry> moves)
        : panel_(std::move(panel)), moves_(std::move(moves)) {}

    /// As in "Turn by 90° clockwise."
    static QString orderFor(Symmetry move);
    /// A sentence that names the single move that does the same.
    static QString equalOf(std::span<const Symmetry> moves);
    /// For a worksheet. A harder level has more moves.
    static Exercises exercises();

    int steps() const override { return static_cast<int>(moves_.size()); }
    double pace() const override { return 2; }
    QString caption(int step) const override;
    QString longestArgument() const override;
    ScenePtr frame(double position) const override;

private:
    turrets::Panel panel_;
    std::vector<Symmetry> moves_;
};

} // namespace gridwright::ui
