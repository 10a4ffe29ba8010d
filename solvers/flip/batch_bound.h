#pragma once

#include "flip/batch.h"

namespace gridwright::flip {

/// The bound of bound.h, for each lane of a batch.
class BatchBound {
public:
    explicit BatchBound(int moveCount) : slacks_(moveCount) {}

    void find(const Batch& batch);
    /// What any way to finish must cost, in units of which laneMove make a move.
    int cost(int lane) const { return costs_[lane]; }
    /// The lanes with an odd point at which no move is open.
    LaneSet stuck() const { return stuck_; }
    /// A way that uses the move costs at least this much more. Means nothing where it is not open.
    const Lanes& slack(ShortId move) const { return slacks_[move]; }

    /// Bars each move whose slack is more than the room in its lane.
    void barCostlyMoves(Batch& batch, const Lanes& room) const;

private:
    std::vector<Lanes> slacks_;
    std::array<int, laneCount> costs_{};
    LaneSet stuck_ = 0;
};

} // namespace gridwright::flip
