// Two rules shrink a position between improvements of its bound. A point with one open move decides
// that move: it is taken if the point is odd, and barred if it is even. And a move whose slack is
// more than the room between the bound and the budget is in no answer within the budget.

#include "flip/relaxation.h"

namespace gridwright::flip {

namespace {

/// The most rounds added while the bound looks like passing the budget.
constexpr int extraRounds = 5;
/// With more room than this, branching is cheaper than another round.
constexpr Cost hopelessRoom = wholeMove / 2;

void decideLoneMoves(SearchNode& position, Weights& weights) {
    for (bool changed = true; changed;) {
        changed = false;
        for (int point = 0; point < position.pointCount(); ++point) {
            const auto moves = position.openAt(point);
            if (moves.size() != 1)
                continue;
            if (position.isOdd(point))
                take(position, weights, moves.front());
            else
                position.bar(moves.front());
            changed = true;
        }
    }
}

} // namespace

void take(SearchNode& position, Weights& weights, MoveId move) {
    position.take(move);
    for (const Point point : position.corners(move))
        if (!position.isOdd(point))
            weights[point].value = 0;
}

Relaxation::Relaxation(int moveCount, Monitor& monitor)
    : monitor_(monitor), scaling_(moveCount), slacks_(moveCount) {}

Relaxation::Verdict Relaxation::tighten(SearchNode& position, Weights& weights, int budget,
                                        Start start) {
    const std::int64_t limit = std::int64_t{budget} * wholeMove;
    bound_ = 0;
    bool lastRound = false;
    for (int round = 1;; ++round) {
        decideLoneMoves(position, weights);
        const int movesLeft = budget - static_cast<int>(position.taken().size());
        if (!gatherPoints(position, weights) || std::ssize(points_.odd) > 4 * movesLeft)
            return Verdict::Refuted;
        if (points_.odd.empty())
            return Verdict::Solved;
        if (lastRound || monitor_.shouldStop())
            return Verdict::Unknown;

        findSlacks(position, points_, weights, slacks_);
        if (round == 1)
            scaling_.start(position, points_, weights, slacks_);
        else
            scaling_.resume(position, points_, weights, slacks_);
        findSlacks(position, points_, weights, slacks_);
        const std::int64_t bound = std::ssize(position.taken()) * wholeMove +
                                   lowerBound(position, points_, weights, slacks_);
        work_ += std::ssize(position.open()) + position.pointCount();

        const std::int64_t room = limit - bound;
        if (room < 0)
            return Verdict::Refuted;
        barCostlyMoves(position, room);

        const bool promising = room < hopelessRoom && room < 2 * (bound - bound_);
        lastRound = round >= static_cast<int>(start) + (promising ? extraRounds : 0);
        bound_ = std::max(bound_, bound);
    }
}

int Relaxation::fewestMoves() const {
    return static_cast<int>((bound_ + wholeMove - 1) / wholeMove);
}

/// Returns false if an odd point has no move left.
bool Relaxation::gatherPoints(const SearchNode& position, Weights& weights) {
    points_.odd.clear();
    points_.even.clear();
    for (int point = 0; point < position.pointCount(); ++point) {
        if (position.openAt(point).empty()) {
            if (position.isOdd(point))
                return false;
        } else if (position.isOdd(point)) {
            points_.odd.push_back(point);
        } else {
            points_.even.push_back(point);
            if (!position.isOpen(weights[point].leader))
                weights[point].value = 0;
        }
    }
    return true;
}

void Relaxation::barCostlyMoves(SearchNode& position, std::int64_t room) {
    // Going backwards, a bar reorders only moves already seen.
    const auto moves = position.open();
    for (auto place = std::ssize(moves) - 1; place >= 0; --place)
        if (slacks_[moves[place]] > room)
            position.bar(moves[place]);
}

} // namespace gridwright::flip
