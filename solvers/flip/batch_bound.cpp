// The sum of bound.cpp, in whole numbers as there, and just as sound for any weights within the
// limits. The slack of a closed move may wrap round, but it only sways the choice of weights.

#include "flip/batch_bound.h"

#include "common/accelerated.h"

namespace gridwright::flip {

namespace {

constexpr int closedSlack = 3 * laneMove;

} // namespace

void BatchBound::find(const Batch& batch) {
    accelerated([&] {
        Lanes* const slacks = slacks_.data();
        for (const ShortId move : batch.moves())
            slacks[move] =
                select(maskOf(batch.whereOpen(move)), batch.slack(move), all(closedSlack));

        Total total;
        LaneSet stuck = 0;
        // Each odd point in turn changes its weight by the least slack among its moves.
        for (int point = 0; point < batch.pointCount(); ++point) {
            const LaneSet odd = batch.whereOdd(point);
            if (odd == 0)
                continue;
            const auto moves = batch.movesAt(point);
            const Lanes weight = batch.at(point).weight;
            Lanes change = all(mostOddWeight) - weight;
            LaneSet reached = 0;
            for (const ShortId move : moves) {
                change = min(change, slacks[move]);
                reached |= batch.whereOpen(move);
            }
            change = max(change, all(0) - weight) & maskOf(odd);
            for (const ShortId move : moves)
                slacks[move] = slacks[move] - change;
            total.add((weight + change) & maskOf(odd));
            stuck |= odd & ~reached;
        }
        for (const ShortId move : batch.moves())
            total.add(min(slacks[move], all(0)) & maskOf(batch.whereOpen(move)));
        costs_ = total.sums();
        stuck_ = stuck;
    });
}

void BatchBound::barCostlyMoves(Batch& batch, const Lanes& room) const {
    accelerated([&] {
        for (const ShortId move : batch.moves())
            batch.bar(setOf(greater(slacks_[move], room)), move);
    });
}

} // namespace gridwright::flip
