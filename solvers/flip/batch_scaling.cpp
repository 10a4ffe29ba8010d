// The iterative scaling of scaling.cpp, with each share held as a 16-bit logarithm. Nothing here
// has to be exact, so long as the weights keep to their limits and an odd point has no leader.

#include "flip/batch_scaling.h"

#include "common/accelerated.h"

namespace gridwright::flip {

namespace {

constexpr int sweeps = 5;
constexpr int doubling = LogSum::doubling;
/// So far below any share that the sweeps never bring it back.
constexpr int closedShare = -LogSum::one;

GRIDWRIGHT_INLINE Lanes clamp(const Lanes& value, int least, int most) {
    return min(max(value, all(least)), all(most));
}

/// Moves a weight by `step` and a little further, as the other points will undo a part of it.
GRIDWRIGHT_INLINE Lanes overshoot(const Lanes& weight, const Lanes& step, const Lanes& most) {
    return min(max(weight + step + clamp(step >> 1, -doubling, doubling), all(0)), most);
}

} // namespace

GRIDWRIGHT_INLINE void BatchScaling::balanceOdd(Batch& batch, Point point) {
    Lanes* const shares = shares_.data();
    const auto moves = batch.movesAt(point);
    LogSum sum;
    for (const ShortId move : moves)
        sum.add(shares[move]);
    const Lanes before = batch.at(point).weight;
    const Lanes weight = overshoot(before, all(LogSum::one) - sum.logarithm(), all(mostOddWeight));
    for (const ShortId move : moves)
        shares[move] = shares[move] + (weight - before);
    batch.at(point).weight = weight;
}

GRIDWRIGHT_INLINE void BatchScaling::balanceAny(Batch& batch, Point point) {
    Lanes* const shares = shares_.data();
    const auto moves = batch.movesAt(point);
    const auto [before, lastLeader] = batch.at(point);
    LogSum sum;
    Lanes largest = all(LogSum::least);
    Lanes leader = all(0);
    for (const ShortId move : moves) {
        // With the leader charged like the rest, the ratio of the shares is free of this weight.
        const Lanes share = shares[move] + (equal(lastLeader, all(move)) & before * 2);
        shares[move] = share;
        leader =
            max(leader, greater(share, largest) & all(move)); // The moves come in rising order.
        sum.add(min(share, largest));
        largest = max(share, largest);
    }
    const Lanes evenStep = ((largest - sum.logarithm()) >> 1) - before;
    sum.add(largest);
    const Lanes odd = maskOf(batch.whereOdd(point));
    const Lanes weight =
        overshoot(before, select(odd, all(LogSum::one) - sum.logarithm(), evenStep),
                  select(odd, all(mostOddWeight), all(mostEvenWeight)));
    leader = select(odd, all(noMove), leader);
    for (const ShortId move : moves)
        shares[move] = shares[move] + (weight - before) - (equal(leader, all(move)) & weight * 2);
    batch.at(point) = {weight, leader};
}

void BatchScaling::improve(Batch& batch, LaneSet fresh) {
    oddInAll_.clear();
    evenInSome_.clear();
    for (int point = 0; point < batch.pointCount(); ++point)
        if (!batch.movesAt(point).empty())
            (batch.whereOdd(point) == batch.used() ? oddInAll_ : evenInSome_).push_back(point);

    accelerated([&] {
        const Lanes one = all(LogSum::one);
        for (const ShortId move : batch.moves()) {
            // Keeping a root of the last share sharpens the bound. A fresh lane makes one up.
            const Lanes slack = batch.slack(move);
            const Lanes last = select(maskOf(fresh), (all(0) - slack) >> 1, shares_[move] - one);
            const Lanes share = one - slack + (clamp(last, -2 * laneMove, 0) >> 1);
            shares_[move] = select(maskOf(batch.whereOpen(move)), share, all(closedShare));
        }
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            for (const Point point : oddInAll_)
                balanceOdd(batch, point);
            for (const Point point : evenInSome_)
                balanceAny(batch, point);
        }
    });
}

// Both branches should raise the bound. So the best move has a share of about a half, and corners
// with large weights and few other cheap moves. The factors were fitted on noise.
Lanes BatchScaling::movesToBranchOn(const Batch& batch, const BatchBound& bound) {
    constexpr int easeOfEven = 340;
    constexpr int bestShare = LogSum::one - 120;
    Lanes chosen = all(noMove);
    accelerated([&] {
        for (int point = 0; point < batch.pointCount(); ++point) {
            LogSum options;
            for (const ShortId move : batch.movesAt(point))
                options.add(all(LogSum::one) - (bound.slack(move) >> 4) * 5);
            const Lanes ease =
                clamp(options.logarithm() - all(LogSum::one), -2 * doubling, 8 * doubling);
            ease_[point] = select(maskOf(batch.whereOdd(point)), ease, all(easeOfEven)) -
                           (batch.at(point).weight >> 6) * 3;
        }
        Lanes least = all(INT16_MAX);
        Lanes best = all(noMove);
        for (const ShortId move : batch.moves()) {
            const auto [a, b, c, d] = batch.corners(move);
            const Lanes excess = clamp(shares_[move] - all(bestShare), -8 * doubling, 2 * doubling);
            const Lanes ease = ease_[a] + ease_[b] + ease_[c] + ease_[d] +
                               min(min(ease_[a], ease_[b]), min(ease_[c], ease_[d])) +
                               max(excess * 4, excess * -2);
            const Lanes better = greater(least, ease) & maskOf(batch.whereOpen(move));
            least = select(better, ease, least);
            best = select(better, all(move), best);
        }
        chosen = best;
    });
    return chosen;
}

} // namespace gridwright::flip
