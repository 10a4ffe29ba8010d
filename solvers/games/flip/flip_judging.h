#pragma once

#include "games/judgement.h"

#include <gridwright/flip.h>

namespace gridwright::games {

/// Judges moves as they come, in constant memory. Any fewest answer is right.
class FlipJudge {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::FlipJudge)

public:
    FlipJudge(const flip::Picture& target, const Terms& terms, Judgement& judgement);

    /// `written` is the move in the output's own words.
    void add(qint64 line, flip::Move move, const QString& written);
    /// After the last move. It searches only if the moves make the picture.
    void finish();

private:
    void faultCells();
    void judgeLength();
    QString likelySlip() const;

    const flip::Picture& target_;
    const Terms& terms_;
    Judgement& judgement_;
    flip::Picture made_;
    /// What they would make if they were counted from 0, while they all fit so.
    std::optional<flip::Picture> madeFromZero_;
    std::vector<Region> shown_; ///< The first moves.
    int count_ = 0;
};

} // namespace gridwright::games
