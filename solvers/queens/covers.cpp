// The diagonals are decided one at a time, those with most crossings first. A diagonal that still
// has an uncovered crossing is either occupied, or it is empty and all the anti-diagonals that
// cross it are occupied. The two cases are disjoint, so no placement is met twice. A partial cover
// is dropped when it has more lines of one direction than there are queens, or when its lines and
// one for each matched crossing still uncovered are more than twice the queens.
//
// All the partial covers advance together, a level at a time, which needs no branch that the
// processor could mispredict. When there are too many, half of them wait for a later batch.

#include "queens/covers.h"

#include "common/accelerated.h"

namespace gridwright::queens {

namespace {
constexpr std::size_t batchSize = 256;
}

// A level can double the batch, and writes each candidate before it knows whether to keep it.
CoverLister::CoverLister() : batch_(2 * batchSize + 1), next_(batch_.size()) {}

void CoverLister::start(int colour, int queens, const Lines& allowed, const Crossings& crossings,
                        const Matching& matching) {
    accelerated([&] {
        queens_ = queens;
        postponed_.clear();
        const Mask diagonals = matching.crossedDiagonals() & colourMask(colour);
        // A crossing with one line that no queen can reach needs the other.
        Cover forced;
        for (const int diagonal : BitsOf(diagonals)) {
            const Mask crossed = crossings.on(diagonal);
            forced.diagonals |= (crossed & ~allowed[AntiDiagonals]) != 0 ? bit(diagonal) : 0;
            forced.antiDiagonals |= has(allowed[Diagonals], diagonal) ? 0 : crossed;
        }
        if ((forced.diagonals & ~allowed[Diagonals]) != 0 || forced.queensNeeded() > queens)
            return;
        planLevels(diagonals & ~forced.diagonals, forced, crossings, matching);
        postponed_.push_back({forced, 0});
    });
}

void CoverLister::planLevels(Mask diagonals, const Cover& forced, const Crossings& crossings,
                             const Matching& matching) {
    // Crossings beyond a handful hardly change the best order.
    constexpr int mostCounted = 7;
    std::array<Mask, mostCounted + 1> byCrossings{};
    std::array<Mask, 2 * maxSide> partner;
    for (const int diagonal : BitsOf(diagonals)) {
        const int count = std::popcount(crossings.on(diagonal) & ~forced.antiDiagonals);
        byCrossings[std::min(count, mostCounted)] |= bit(diagonal);
        partner[diagonal] = 0;
    }
    const Mask sameColour = colourMask(std::countr_zero(diagonals) % 2);
    for (const int antiDiagonal : BitsOf(matching.antiDiagonals() & sameColour))
        partner[matching.partnerOf(antiDiagonal)] = bit(antiDiagonal);

    levels_.resize(std::popcount(diagonals & ~byCrossings[0]));
    auto level = levels_.rbegin();
    Mask matchedLater = 0;
    for (int count = 1; count <= mostCounted; ++count) {
        for (const int diagonal : BitsOf(byCrossings[count])) {
            *level++ = {bit(diagonal), crossings.on(diagonal), matchedLater};
            matchedLater |= partner[diagonal];
        }
    }
}

std::span<const Cover> CoverLister::nextBatch() {
    return accelerated([&] {
        std::size_t level = postponed_.back().level;
        std::size_t count = 0;
        for (; !postponed_.empty() && postponed_.back().level == level; postponed_.pop_back())
            batch_[count++] = postponed_.back().cover;
        for (; level < levels_.size() && count > 0; ++level) {
            if (count > batchSize)
                for (const std::size_t half = count / 2; count > half;)
                    postponed_.push_back({batch_[--count], level});
            count = decide(levels_[level], count);
        }
        return std::span<const Cover>(batch_).first(count);
    });
}

std::size_t CoverLister::decide(Level level, std::size_t count) {
    const int queens = queens_;
    Cover* out = next_.data();
    for (const Cover cover : std::span(batch_).first(count)) {
        const int diagonals = std::popcount(cover.diagonals);
        const auto slackWith = [&](Mask antiDiagonals) {
            return 2 * queens - diagonals - std::popcount(antiDiagonals | level.matchedLater);
        };
        const Mask all = cover.antiDiagonals | level.crossed;
        const bool undecided = all != cover.antiDiagonals;
        *out = {cover.diagonals, all, cover.emptyDiagonals | (undecided ? level.diagonal : 0)};
        out += std::min(queens - std::popcount(all), slackWith(all)) >= 0 ? 1 : 0;
        *out = {cover.diagonals | level.diagonal, cover.antiDiagonals, cover.emptyDiagonals};
        out += std::min({undecided ? 1 : 0, queens - diagonals, slackWith(cover.antiDiagonals)}) > 0
                   ? 1
                   : 0;
    }
    batch_.swap(next_);
    return out - batch_.data();
}

} // namespace gridwright::queens
