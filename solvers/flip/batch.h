#pragma once

#include "flip/bound.h"
#include "flip/lanes.h"

namespace gridwright::flip {

/// A MoveId that fits in a lane.
using ShortId = std::int16_t;
inline constexpr ShortId noMove = -1;

/// A Cost in a lane is in these coarser units.
inline constexpr int laneMove = 56 * LogSum::doubling;
/// With these limits on the weights, every slack is from -3 to 4 moves, and so fits in a lane.
inline constexpr int mostOddWeight = laneMove;
inline constexpr int mostEvenWeight = laneMove * 3 / 4;
static_assert(laneMove + 4 * mostEvenWeight <= INT16_MAX && 4 * mostOddWeight <= INT16_MAX);

/// A position and its weights, outside a batch.
struct LaneState {
    struct PointState {
        std::int16_t weight = 0;
        ShortId leader = noMove;
        bool odd = false;
    };

    std::vector<ShortId> open;
    std::vector<PointState> points;
};

LaneState laneStateOf(const SearchNode& position, const Weights& weights);

/// Up to sixteen positions of one search, each in a lane, with their weights. Positions that are
/// close in the tree have most open moves in common, so one pass over the moves serves them all.
class Batch {
public:
    struct PointLanes {
        Lanes weight;
        Lanes leader; ///< noMove in each lane where the point is odd.
    };

    /// Can hold the positions below `root`, which must have no more moves than a ShortId can name.
    explicit Batch(const SearchNode& root);

    int pointCount() const { return static_cast<int>(points_.size()); }
    int moveCount() const { return static_cast<int>(corners_.size()); }
    const Corners& corners(ShortId move) const { return corners_[move]; }
    LaneSet used() const { return used_; }
    LaneSet whereOdd(Point point) const { return odd_[point] & used_; }
    LaneSet whereOpen(ShortId move) const { return open_[move]; }
    PointLanes& at(Point point) { return points_[point]; }
    const PointLanes& at(Point point) const { return points_[point]; }

    /// Needs a lane that is not used, and must be followed by gather() before anything but load().
    void load(int lane, const LaneState& state);
    LaneState save(int lane) const;
    void release(LaneSet lanes);
    void bar(LaneSet lanes, ShortId move) { open_[move] &= ~lanes; }
    /// Returns the change in the number of odd points.
    int take(int lane, ShortId move);

    /// Lists the moves that are open in some lane, in rising order.
    void gather();
    std::span<const ShortId> moves() const { return {moves_.data(), gathered_}; }
    std::span<const ShortId> movesAt(Point point) const {
        return {&incident_[point * mostAtPoint_], sizes_[point]};
    }

    /// A whole move, less what its corners charge.
    GRIDWRIGHT_INLINE Lanes slack(ShortId move) const {
        Lanes slack = all(laneMove);
        for (const Point point : corners_[move]) {
            const Lanes paid = equal(points_[point].leader, all(move));
            slack = slack - ((points_[point].weight ^ paid) - paid); // Negated where paid.
        }
        return slack;
    }

private:
    std::vector<Corners> corners_;
    std::vector<PointLanes> points_;
    std::vector<LaneSet> odd_;
    std::vector<LaneSet> open_;
    LaneSet used_ = 0;

    std::vector<ShortId> moves_;
    std::size_t gathered_ = 0;
    std::size_t mostAtPoint_ = 1;
    std::vector<ShortId> incident_;
    std::vector<std::uint32_t> sizes_;
};

} // namespace gridwright::flip
