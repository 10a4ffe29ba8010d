// Finds weights by iterative scaling, which comes close to the best that linear programming gives.
// Each move has a share that halves with every 1/56 of a move of slack. Each point in turn sets its
// weight so that the shares obey its rule: at an odd point they sum to at least one, and at an even
// point none is more than all the others together. Nothing here has to be exact, since bound.cpp is
// sound for any weights.
//
// The bits of a positive double, read as an integer, are nearly its logarithm. So a share is held
// as those bits: scaling it is an integer addition, and no step needs exp, log or a division.

#include "flip/scaling.h"

#include <bit>
#include <limits>

namespace gridwright::flip {

namespace {

static_assert(std::numeric_limits<double>::is_iec559);

/// The change in slack that halves a share.
constexpr Cost halving = 1 << 16;
/// Lines `halving` up with the exponent of a double.
constexpr int costShift = 36;
/// Scaling never changes the bits below costShift. They hold the move, so that the largest share
/// names its own move.
constexpr std::int64_t moveMask = (std::int64_t{1} << 31) - 1;
constexpr auto bitsOfOne = std::bit_cast<std::int64_t>(1.0);
/// The most by which an earlier share can count against a move.
constexpr Cost longestMemory = wholeMove;
static_assert(wholeMove + 4 * Weight::most + longestMemory + 2 * Weight::most < 1022 * halving,
              "a share must stay within the range of a double");

constexpr std::int64_t shifted(Cost cost) {
    return std::int64_t{cost} << costShift;
}

constexpr Cost logOf(double share) {
    return static_cast<Cost>((std::bit_cast<std::int64_t>(share) - bitsOfOne) >> costShift);
}

/// Moves a weight by `step` and a little further, as the other points will undo a part of it.
Cost overshoot(Cost value, Cost step) {
    return std::clamp(value + step + std::clamp(step / 2, -halving, halving), 0, Weight::most);
}

} // namespace

double Scaling::share(MoveId move) const {
    return std::bit_cast<double>(shares_[move]);
}

void Scaling::start(const SearchNode& position, const LivePoints& points, Weights& weights,
                    const std::vector<Cost>& slacks) {
    for (const MoveId move : position.open())
        shares_[move] = bitsOfOne - shifted(slacks[move]) + move;
    sweep(position, points, weights, 3);
}

void Scaling::resume(const SearchNode& position, const LivePoints& points, Weights& weights,
                     const std::vector<Cost>& slacks) {
    // Keeping the square root of the last share sharpens the bound, as a faster halving would,
    // without slowing the sweeps down.
    for (const MoveId move : position.open()) {
        const Cost memory = std::clamp(logOf(share(move)) / 2, -longestMemory, 0);
        shares_[move] = bitsOfOne + shifted(memory - slacks[move]) + move;
    }
    sweep(position, points, weights, 2);
}

void Scaling::sweep(const SearchNode& position, const LivePoints& points, Weights& weights,
                    int times) {
    for (const Point point : points.odd)
        balanceOdd(position.openAt(point), weights[point]);
    busyEven_.clear();
    for (const Point point : points.even)
        if (balanceEven(position.openAt(point), weights[point]))
            busyEven_.push_back(point);

    for (int time = 1; time < times; ++time) {
        for (const Point point : points.odd)
            balanceOdd(position.openAt(point), weights[point]);
        for (const Point point : busyEven_)
            balanceEven(position.openAt(point), weights[point]);
    }
}

inline void Scaling::balanceOdd(std::span<const MoveId> moves, Weight& weight) {
    double sum = 0;
    for (const MoveId move : moves)
        sum += share(move);
    const Cost value = overshoot(weight.value, -logOf(sum));
    scale(moves, value - weight.value);
    weight.value = value;
}

/// Returns whether some move here has a share large enough to be worth another visit.
inline bool Scaling::balanceEven(std::span<const MoveId> moves, Weight& weight) {
    // With the leader charged like the rest, the ratio of the shares is free of this weight.
    shares_[weight.leader] += shifted(2 * weight.value);
    double largest = 0;
    double others = 0;
    for (const MoveId move : moves) {
        others += std::min(share(move), largest);
        largest = std::max(share(move), largest);
    }
    const Cost balanced = (logOf(largest) - logOf(others)) / 2;
    const Cost value = overshoot(weight.value, balanced - weight.value);
    const auto leader = static_cast<MoveId>(std::bit_cast<std::int64_t>(largest) & moveMask);
    scale(moves, value - weight.value);
    shares_[leader] -= shifted(2 * value);
    weight = {value, leader};
    return largest > 0.125;
}

inline void Scaling::scale(std::span<const MoveId> moves, Cost logFactor) {
    for (const MoveId move : moves)
        shares_[move] += shifted(logFactor);
}

} // namespace gridwright::flip
