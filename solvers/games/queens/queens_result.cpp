#include "games/queens/queens_game.h"

#include <algorithm>

namespace gridwright::games {

namespace {

/// The placements that either of two stopped searches saw.
queens::Placements unionOf(const QueensResult& a, const QueensResult& b) {
    constexpr AnswerIndex mostJoined = 4 * maxSavedPlacements;
    if (QueensGame::answerCount(a) + QueensGame::answerCount(b) > mostJoined)
        return (QueensGame::answerCount(a) < QueensGame::answerCount(b) ? b : a).found.placements;
    std::vector<queens::Placement> all;
    for (const QueensResult* result : {&a, &b})
        result->found.placements.forEach([&](std::span<const Square> placement) {
            all.emplace_back(placement.begin(), placement.end());
            return true;
        });
    return {a.puzzle.size, std::move(all)};
}

bool hasFewerQueens(const QueensResult& a, const QueensResult& b) {
    return a.queenCount() > 0 && (b.queenCount() == 0 || a.queenCount() < b.queenCount());
}

} // namespace

std::uint64_t QueensResult::wholeLength() const {
    if (found.outcome != Outcome::Proved)
        return found.placements.size();
    return puzzle.unique ? found.classes : found.total;
}

bool QueensGame::isFinal(const QueensResult& result) {
    return result.found.outcome != Outcome::Stopped;
}

bool QueensGame::canContinue(const QueensResult& result) {
    return !isFinal(result) && (!result.isFromFile || !result.checkpoint.empty());
}

AnswerIndex QueensGame::answerCount(const QueensResult& result) {
    return result.found.placements.size();
}

std::optional<AnswerIndex> QueensGame::findAnswer(const QueensResult& result,
                                                  const QueensResult& earlier, AnswerIndex answer) {
    if (earlier.queenCount() != result.queenCount())
        return std::nullopt;
    return result.found.placements.indexOf(earlier.found.placements.at(answer));
}

QueensResult QueensGame::merged(const QueensResult& known, const QueensResult& fresh) {
    if (isFinal(known) || isFinal(fresh))
        return isFinal(known) ? known : fresh;
    QueensResult both = hasFewerQueens(fresh, known) ? fresh : known;
    if (known.queenCount() == fresh.queenCount()) {
        both.found.placements = unionOf(known, fresh);
        both.found.total = std::max({known.found.total, fresh.found.total, answerCount(both)});
        both.found.classes = std::max(known.found.classes, fresh.found.classes);
        both.claim = {std::max(known.claim.lowerBound, fresh.claim.lowerBound),
                      std::max(known.claim.count, fresh.claim.count)};
        both.fewer = known.fewer ? known.fewer : fresh.fewer;
    }
    if (both.fewer)
        both.claim = {};
    if (both.claim.count < answerCount(both))
        both.claim.count.reset();
    both.found.lowerBound = std::max(known.found.lowerBound, fresh.found.lowerBound);
    both.isFromFile = known.isFromFile && fresh.isFromFile;
    both.checkpoint =
        (fresh.checkpoint.empty() || (fresh.isFromFile && !known.checkpoint.empty()) ? known
                                                                                     : fresh)
            .checkpoint;
    return both;
}

bool QueensGame::addsTo(const QueensResult& result, const QueensResult& earlier) {
    if (hasFewerQueens(result, earlier) ||
        result.found.lowerBound > std::max(earlier.found.lowerBound, earlier.claim.lowerBound))
        return true;
    if (isFinal(earlier))
        return false;
    if (isFinal(result))
        return earlier.claim.count != result.wholeLength();
    return result.checkpoint != earlier.checkpoint ||
           answerCount(earlier) < std::min<AnswerIndex>(answerCount(result), maxSavedPlacements);
}

SavedPlacements QueensGame::toSaved(const QueensResult& result, AnswerIndex answer) {
    // With hundreds of pinned queens, the usual number would pass the limit on a file's size.
    constexpr int mostSavedQueens = 500'000;
    const AnswerIndex kept = std::min<AnswerIndex>(
        answerCount(result),
        std::min(maxSavedPlacements, mostSavedQueens / std::max(1, result.queenCount())));
    const AnswerIndex first = std::min(answer - answer % kept, answerCount(result) - kept);
    SavedPlacements saved{{},
                          static_cast<int>(answer - first),
                          std::max(result.found.lowerBound, result.claim.lowerBound),
                          isFinal(result) ? result.wholeLength() : result.claim.count,
                          result.checkpoint};
    for (AnswerIndex index = first; index < first + kept; ++index)
        saved.placements.push_back(result.found.placements.at(index));
    return saved;
}

std::pair<QueensResult, AnswerIndex> QueensGame::restored(const queens::Puzzle& puzzle,
                                                          const SavedPlacements& saved) {
    const queens::Result found{.best = saved.placements[saved.shown],
                               .total = saved.placements.size(),
                               .placements = {puzzle.size, saved.placements}};
    return {
        {puzzle, found, true, {saved.claimedLowerBound, saved.claimedCount}, {}, saved.checkpoint},
        found.placements.indexOf(found.best).value_or(0)};
}

} // namespace gridwright::games
