#pragma once

#include "games/judgement.h"

#include <gridwright/turrets.h>

#include <map>

namespace gridwright::games {

/// Judges the eight images of each panel as they come, in constant memory.
class TurretsJudge {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::TurretsJudge)

public:
    TurretsJudge(const Terms& terms, Judgement& judgement) : terms_(terms), judgement_(judgement) {}

    /// Returns false, and leaves the judgement undecided, if the panel has no images to ask for.
    bool startPanel(const turrets::Panel& panel);
    qint64 panelIndex() const { return panels_ - 1; }
    /// There is a column for each row, which may be off the panel. `stray` is the first such, as
    /// written.
    void add(qint64 line, Symmetry symmetry, std::span<const int> columns, const QString& stray);
    /// The output ends before this image.
    void addMissing(Symmetry symmetry);
    void finish();

private:
    bool isImage(Symmetry symmetry, std::span<const int> columns) const;
    /// A sentence on which image has this number, after a space.
    static QString legendOf(Symmetry symmetry);
    /// Gives the fault its text and its variant.
    void diagnose(Fault& fault, Symmetry symmetry, std::span<const int> columns,
                  const QString& stray);

    const Terms& terms_;
    Judgement& judgement_;
    turrets::Panel panel_;
    qint64 panels_ = 0;
    /// For each image, the last other one that it has changed places with.
    std::map<Symmetry, Symmetry> partners_;
    std::uint64_t rightImages_ = 0;
};

} // namespace gridwright::games
