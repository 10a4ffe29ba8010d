#pragma once

#include "flip/batch_bound.h"

namespace gridwright::flip {

/// The guesswork on a batch: its weights, and the moves to branch on.
class BatchScaling {
public:
    explicit BatchScaling(const Batch& batch)
        : shares_(batch.moveCount()), ease_(batch.pointCount()) {}

    /// Looks for weights that make the bound high. The lanes not in `fresh` draw on the last call.
    void improve(Batch& batch, LaneSet fresh);
    /// For each lane an open move, or noMove if it has none.
    Lanes movesToBranchOn(const Batch& batch, const BatchBound& bound);

private:
    void balanceOdd(Batch& batch, Point point);
    void balanceAny(Batch& batch, Point point);

    std::vector<Lanes> shares_; ///< As the logarithms of LogSum.
    std::vector<Lanes> ease_;   ///< Of each point: high if it has many cheap moves.
    std::vector<Point> oddInAll_;
    std::vector<Point> evenInSome_;
};

} // namespace gridwright::flip
