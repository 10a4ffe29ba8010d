#pragma once

#include "games/judgement.h"

#include <gridwright/turrets.h>

namespace gridwright::games {

/// Judges the eight images of each panel as they come, in constant memory.
class TurretsJudge {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::TurretsJudge)

public:
    TurretsJudge(const Terms& terms, Judgement& judgement) : terms_(terms), judgement_(judgement) {}

    /// Returns false, and leaves the judgement undecided, if the panel has no images to ask for.
    bool startPanel(const turrets::Panel& panel);
    bool isImage(Symmetry symmetry, std::span<const int> columns) const;
    /// There is a column for each row, which may be off the panel.
    void add(qint64 line, Symmetry symmetry, std::span<const int> columns);
    /// The output ends before this image.
    void addMissing(Symmetry symmetry);
    void finish();

private:
    static QString nameOf(Symmetry symmetry);
    QString describe(Symmetry symmetry, std::span<const int> columns,
                     const std::vector<Square>& misplaced) const;

    const Terms& terms_;
    Judgement& judgement_;
    turrets::Panel panel_;
    qint64 panels_ = 0;
    std::uint64_t rightImages_ = 0;
};

} // namespace gridwright::games
