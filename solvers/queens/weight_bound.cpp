// Give each bare square any weight, and each open square the weight of the bare squares that it
// sees. If k queens cover everything, their weights add up to the total or more. So the position is
// refuted when the k heaviest open squares fall short, and an open square is useless when it falls
// short even beside the k - 1 heaviest. Since any weights are sound, they are free to adapt: each
// pass moves weight to the squares that the heavy open squares neglect. The arithmetic is in
// integers, so that shards on different machines walk the same tree.

#include "queens/weight_bound.h"

#include "common/accelerated.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace gridwright::queens {

namespace {

// These limits keep every sum below within an int.
constexpr int leastWeight = 16;
constexpr int greatestWeight = 1 << 18;
constexpr int wholeShare = 1 << 12;

/// The sixteenth power of a share of the heaviest weight, so that only heavy squares count.
int pressureOf(int share) {
    for (int squaring = 0; squaring < 4; ++squaring)
        share = share * share / wholeShare;
    return share;
}

} // namespace

bool WeightBound::narrow(Remainder& remainder, int queens, int passes) {
    return accelerated([&] {
        for (int pass = 1; weighOpenSquares(remainder, queens); ++pass) {
            if (pass == passes || remainder.bare.empty())
                return true;
            shiftWeights(remainder);
        }
        return false;
    });
}

bool WeightBound::weighOpenSquares(Remainder& remainder, int queens) {
    if (std::ssize(remainder.open) < queens)
        return false;
    LineTable weightOn{};
    int total = 0;
    for (const auto& [square, weight] : remainder.bare) {
        addToLinesThrough(square, weight, weightOn);
        weightAt_[square.row][square.column] = weight;
        total += weight;
    }
    heaviest_.assign(queens, 0);
    for (auto& [square, weight] : remainder.open) {
        // All four of a square's lines count the square itself.
        weight = sumOfLinesThrough(square, weightOn) - 3 * weightAt_[square.row][square.column];
        if (weight <= heaviest_.back())
            continue;
        int carried = weight;
        for (int& heavy : heaviest_)
            std::tie(carried, heavy) =
                std::pair(std::min(carried, heavy), std::max(carried, heavy));
    }
    for (const auto& [square, weight] : remainder.bare)
        weightAt_[square.row][square.column] = 0;

    const std::int64_t needed =
        total - std::accumulate(heaviest_.begin(), heaviest_.end() - 1, std::int64_t{0});
    if (heaviest_.back() < needed)
        return false;
    std::size_t kept = 0;
    for (const WeightedSquare open : remainder.open) {
        remainder.open[kept] = open;
        kept += open.weight >= needed ? 1 : 0;
    }
    remainder.open.resize(kept);
    return true;
}

void WeightBound::shiftWeights(Remainder& remainder) const {
    const std::int64_t toShare = (std::int64_t{wholeShare} << 28) / heaviest_.front();
    LineTable pressureOn{};
    for (const auto& [square, weight] : remainder.open)
        addToLinesThrough(square, pressureOf(static_cast<int>(weight * toShare >> 28)), pressureOn);

    std::int64_t weightedPressure = 0;
    int total = 0;
    for (const auto& [square, weight] : remainder.bare) {
        weightedPressure += std::int64_t{weight} * sumOfLinesThrough(square, pressureOn);
        total += weight;
    }
    // A weight stays as it is under the mean pressure, and grows by a quarter under none.
    const int mean = static_cast<int>(weightedPressure / std::max(total, 1)) + 1;
    for (auto& [square, weight] : remainder.bare) {
        const int factor = 256 * 5 * mean / (4 * mean + sumOfLinesThrough(square, pressureOn));
        weight = std::clamp(weight * factor / 256, leastWeight, greatestWeight);
    }
}

} // namespace gridwright::queens
