// The lower bound, in integers. Each point has a weight w >= 0, which it charges to every move with
// a corner there, except that an even point pays w to one move, its leader. A move's slack is one
// whole move less its charges, so an answer costs its slacks plus all that the points collect.
//
// An odd point is a corner of some move of the answer, so it collects at least w. An even point
// that is a corner of one move is a corner of two, so it collects at least 0. An answer therefore
// costs at least the weights of the odd points plus the negative slacks. This holds for any
// weights: however they were found, poor ones can only make the bound weak.

#include "flip/bound.h"

namespace gridwright::flip {

void findSlacks(const SearchNode& position, const LivePoints& points, const Weights& weights,
                std::vector<Cost>& slacks) {
    for (const MoveId move : position.open()) {
        const auto [a, b, c, d] = position.corners(move);
        slacks[move] =
            wholeMove - weights[a].value - weights[b].value - weights[c].value - weights[d].value;
    }
    for (const Point point : points.even) {
        const auto [value, leader] = weights[point];
        const Corners& corners = position.corners(leader);
        slacks[leader] += 2 * value * std::count(corners.begin(), corners.end(), point);
    }
}

std::int64_t lowerBound(const SearchNode& position, const LivePoints& points,
                        const Weights& weights, std::vector<Cost>& slacks) {
    std::int64_t bound = 0;
    // Each odd point in turn changes its weight by the least slack among its moves.
    for (const Point point : points.odd) {
        const auto moves = position.openAt(point);
        Cost change = Weight::most;
        for (const MoveId move : moves)
            change = std::min(change, slacks[move]);
        change = std::max(change, -weights[point].value);
        for (const MoveId move : moves)
            slacks[move] -= change;
        bound += weights[point].value + change;
    }
    for (const MoveId move : position.open())
        bound += std::min(slacks[move], 0);
    return bound;
}

} // namespace gridwright::flip
