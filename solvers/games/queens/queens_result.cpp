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

/// Without what is contradicted by a placement of `fewest` queens, and by `seen` of them.
QueensResult unrefuted(QueensResult result, int fewest, AnswerIndex seen) {
    const auto isFalse = [&](int bound, std::optional<std::uint64_t> count) {
        return bound > fewest || (bound == fewest && count && *count < seen);
    };
    if (isFalse(result.claim.lowerBound, result.claim.count))
        result.claim = {};
    if (const Headway& headway = result.resumption.headway; isFalse(
            headway.lowerBound, headway.isRoundOver ? std::optional(headway.found) : std::nullopt))
        result.resumption = {};
    queens::Result& found = result.found;
    if (found.outcome == Outcome::Impossible ||
        isFalse(found.lowerBound,
                QueensGame::isFinal(result) ? std::optional(found.total) : std::nullopt)) {
        found.outcome = Outcome::Stopped;
        found.lowerBound = 0;
        result.restsOnFile = false;
    }
    return result;
}

QueensResult joined(const QueensResult& known, const QueensResult& fresh) {
    const auto firmness = [](const QueensResult& result) {
        return QueensGame::isFinal(result) ? (result.restsOnFile ? 1 : 2) : 0;
    };
    if (firmness(known) + firmness(fresh) > 0)
        return firmness(known) >= firmness(fresh) ? known : fresh;
    QueensResult both = hasFewerQueens(fresh, known) ? fresh : known;
    if (known.queenCount() == fresh.queenCount()) {
        both.found.placements = unionOf(known, fresh);
        both.found.total =
            std::max({known.found.total, fresh.found.total, QueensGame::answerCount(both)});
        both.found.classes = std::max(known.found.classes, fresh.found.classes);
        both.claim = {std::max(known.claim.lowerBound, fresh.claim.lowerBound),
                      std::max(known.claim.count, fresh.claim.count)};
    }
    if (both.claim.count < QueensGame::answerCount(both))
        both.claim.count.reset();
    both.found.lowerBound = std::max(known.found.lowerBound, fresh.found.lowerBound);
    both.isFromFile = known.isFromFile && fresh.isFromFile;
    both.restsOnFile = known.restsOnFile || fresh.restsOnFile;
    both.resumption = furtherOf(known.resumption, fresh.resumption);
    return both;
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
    return !isFinal(result) && (!result.isFromFile || !result.resumption.checkpoint.empty());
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
    const QueensResult& better = hasFewerQueens(fresh, known) ? fresh : known;
    if (better.queenCount() == 0)
        return joined(known, fresh);
    const int held = better.queenCount();
    const int fewest = std::min({held, known.fewer.value_or(held), fresh.fewer.value_or(held)});
    AnswerIndex seen = 1;
    for (const QueensResult* one : {&known, &fresh})
        if (one->queenCount() == fewest && !one->restsOnFile)
            seen = std::max(seen, answerCount(*one));
    QueensResult both = joined(unrefuted(known, fewest, seen), unrefuted(fresh, fewest, seen));
    both.fewer = fewest < held ? std::optional(fewest) : std::nullopt;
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
    return result.resumption.checkpoint != earlier.resumption.checkpoint ||
           answerCount(earlier) < std::min<AnswerIndex>(answerCount(result), maxSavedPlacements);
}

SavedPlacements QueensGame::toSaved(const QueensResult& result, AnswerIndex answer) {
    // With hundreds of pinned queens, the usual number would pass the limit on a file's size.
    constexpr int mostSavedQueens = 500'000;
    const AnswerIndex kept = std::min<AnswerIndex>(
        answerCount(result),
        std::min(maxSavedPlacements, mostSavedQueens / std::max(1, result.queenCount())));
    const AnswerIndex first =
        std::min(answer - answer % std::max<AnswerIndex>(1, kept), answerCount(result) - kept);
    SavedPlacements saved{{},
                          static_cast<int>(answer - first),
                          std::max(result.found.lowerBound, result.claim.lowerBound),
                          isFinal(result) ? result.wholeLength() : result.claim.count,
                          isFinal(result) ? Checkpoint() : result.resumption.checkpoint};
    for (AnswerIndex index = first; index < first + kept; ++index)
        saved.placements.push_back(result.found.placements.at(index));
    return saved;
}

std::pair<QueensResult, AnswerIndex> QueensGame::restored(const queens::Puzzle& puzzle,
                                                          const SavedPlacements& saved) {
    queens::Result found;
    found.total = saved.placements.size();
    if (!saved.placements.empty()) {
        found.best = saved.placements[saved.shown];
        found.placements = {puzzle.size, saved.placements};
    }
    const auto headway = queens::headwayOf(saved.checkpoint, puzzle, queens::Goal::List);
    return {{puzzle,
             found,
             true,
             {saved.claimedLowerBound, saved.claimedCount},
             {},
             Resumption::of(saved.checkpoint, headway, true)},
            static_cast<AnswerIndex>(saved.shown)};
}

std::optional<SavedPlacements> QueensGame::toOwn(const QueensResult& result, AnswerIndex answer) {
    const Resumption& from = result.resumption;
    if (result.isFromFile || result.restsOnFile || from.restsOnFile ||
        result.claim.lowerBound > result.found.lowerBound ||
        (answerCount(result) == 0 && from.checkpoint.empty()))
        return std::nullopt;
    SavedPlacements saved = toSaved(result, answer);
    saved.checkpoint = from.checkpoint;
    saved.claimedCount.reset();
    return saved;
}

// Even a finished search comes back as a stopped one, and recheck() unpacks its whole list.
std::pair<QueensResult, AnswerIndex> QueensGame::fromOwn(const queens::Puzzle& puzzle,
                                                         const SavedPlacements& saved) {
    auto [result, shown] = restored(puzzle, saved);
    result.isFromFile = result.resumption.restsOnFile = false;
    result.found.lowerBound = std::exchange(result.claim, {}).lowerBound;
    result.found.total = std::max(result.found.total, result.resumption.headway.found);
    return {std::move(result), shown};
}

} // namespace gridwright::games
