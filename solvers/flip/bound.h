#pragma once

#include "flip/search_node.h"

namespace gridwright::flip {

/// An exact fraction of a move.
using Cost = std::int32_t;
inline constexpr Cost wholeMove = 56 << 16;

/// What a point charges each move that has a corner there.
struct Weight {
    /// Keeps every sum of weights and slacks far from overflow.
    static constexpr Cost most = 2 * wholeMove;

    Cost value = 0;    ///< From 0 to `most`.
    MoveId leader = 0; ///< At an even point, the one move that is paid the value instead.
};
using Weights = std::vector<Weight>;

/// The points that are odd, and the even ones at which a move is still open.
struct LivePoints {
    std::vector<Point> odd;
    std::vector<Point> even;
};

/// Sets the slack of each open move: a whole move, less what its corners charge.
void findSlacks(const SearchNode& position, const LivePoints& points, const Weights& weights,
                std::vector<Cost>& slacks);

/// A cost that any way to finish from `position` must reach. `slacks` comes from findSlacks(), and
/// is left such that a way that uses a move costs at least that move's slack more.
std::int64_t lowerBound(const SearchNode& position, const LivePoints& points,
                        const Weights& weights, std::vector<Cost>& slacks);

} // namespace gridwright::flip
