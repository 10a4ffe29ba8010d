#pragma once

#include "common/monitor.h"
#include "flip/scaling.h"

namespace gridwright::flip {

/// Does all that can be done to a position without branching.
class Relaxation {
public:
    enum class Verdict {
        Solved,  ///< The moves taken are an answer within the budget.
        Refuted, ///< No answer within the budget can be reached from here.
        Unknown,
    };

    /// How many rounds the weights need, by how far they start from good ones.
    enum class Start { FromParent = 1, FromAncestor = 4, Cold = 10 };

    Relaxation(int moveCount, Monitor& monitor);

    /// Improves the weights, takes the moves that every answer of at most `budget` moves needs, and
    /// bars those that none can use.
    Verdict tighten(SearchNode& position, Weights& weights, int budget, Start start);

    // These describe the last node for which tighten() gave Unknown, unless the monitor
    // stopped.
    /// No answer from there that is within the budget has fewer moves, counting those taken.
    int fewestMoves() const;
    std::span<const Point> oddPoints() const { return points_.odd; }
    Cost slack(MoveId move) const { return slacks_[move]; }
    double share(MoveId move) const { return scaling_.share(move); }

    /// The work so far, in visits to moves and points. Unlike time, it is the same on every run.
    std::int64_t work() const { return work_; }

private:
    bool gatherPoints(const SearchNode& position, Weights& weights);
    void barCostlyMoves(SearchNode& position, std::int64_t room);

    Monitor& monitor_;
    Scaling scaling_;
    LivePoints points_;
    std::vector<Cost> slacks_;
    std::int64_t bound_ = 0;
    std::int64_t work_ = 0;
};

/// Takes a move, and clears the weight of each corner that it makes even.
void take(SearchNode& position, Weights& weights, MoveId move);

} // namespace gridwright::flip
