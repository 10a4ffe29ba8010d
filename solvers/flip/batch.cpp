#include "flip/batch.h"

namespace gridwright::flip {

LaneState laneStateOf(const SearchNode& position, const Weights& weights) {
    LaneState state{{position.open().begin(), position.open().end()}, {}};
    for (int point = 0; point < position.pointCount(); ++point) {
        const bool odd = position.isOdd(point);
        const int weight = std::min(weights[point].value / (wholeMove / laneMove),
                                    odd ? mostOddWeight : mostEvenWeight);
        state.points.push_back({static_cast<std::int16_t>(weight),
                                odd ? noMove : static_cast<ShortId>(weights[point].leader), odd});
    }
    return state;
}

Batch::Batch(const SearchNode& root)
    : corners_(root.moveCount()), points_(root.pointCount()), odd_(points_.size()),
      open_(corners_.size()), moves_(corners_.size()), sizes_(points_.size()) {
    for (MoveId move = 0; move < moveCount(); ++move)
        corners_[move] = root.corners(move);
    for (int point = 0; point < pointCount(); ++point)
        mostAtPoint_ = std::max(mostAtPoint_, root.openAt(point).size());
    incident_.resize(points_.size() * mostAtPoint_);
}

void Batch::load(int lane, const LaneState& state) {
    const LaneSet bit = 1 << lane;
    used_ |= bit;
    for (const ShortId move : state.open)
        open_[move] |= bit;
    for (std::size_t point = 0; point < state.points.size(); ++point) {
        const auto [weight, leader, odd] = state.points[point];
        points_[point].weight.values[lane] = weight;
        points_[point].leader.values[lane] = leader;
        odd_[point] = (odd_[point] & ~bit) | static_cast<int>(odd) << lane;
    }
}

LaneState Batch::save(int lane) const {
    LaneState state{std::vector<ShortId>(gathered_), {}};
    std::size_t count = 0;
    for (const ShortId move : moves()) {
        state.open[count] = move;
        count += open_[move] >> lane & 1;
    }
    state.open.resize(count);
    state.points.resize(points_.size());
    for (std::size_t point = 0; point < state.points.size(); ++point)
        state.points[point] = {points_[point].weight.values[lane],
                               points_[point].leader.values[lane], (odd_[point] >> lane & 1) != 0};
    return state;
}

void Batch::release(LaneSet lanes) {
    used_ &= ~lanes;
    for (LaneSet& open : open_)
        open &= ~lanes;
}

int Batch::take(int lane, ShortId move) {
    bar(1 << lane, move);
    int change = 0;
    for (const Point point : corners_[move]) {
        odd_[point] ^= 1 << lane;
        const bool odd = (odd_[point] >> lane & 1) != 0;
        change += odd ? 1 : -1;
        points_[point].leader.values[lane] = noMove;
        if (!odd)
            points_[point].weight.values[lane] = 0;
    }
    return change;
}

void Batch::gather() {
    std::size_t count = 0;
    for (std::size_t move = 0; move < open_.size(); ++move) {
        moves_[count] = static_cast<ShortId>(move);
        count += open_[move] != 0 ? 1 : 0;
    }
    gathered_ = count;
    std::ranges::fill(sizes_, 0);
    for (const ShortId move : moves())
        for (const Point point : corners_[move])
            incident_[point * mostAtPoint_ + sizes_[point]++] = move;
}

} // namespace gridwright::flip
