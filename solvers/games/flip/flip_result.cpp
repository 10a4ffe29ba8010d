#include "games/flip/flip_game.h"

#include <algorithm>

namespace gridwright::games {

bool FlipGame::isFinal(const FlipResult& result) {
    return result.lowerBound == result.length();
}

bool FlipGame::canContinue(const FlipResult& result) {
    return !isFinal(result) && (!result.isFromFile || !result.resumption.checkpoint.empty());
}

AnswerIndex FlipGame::answerCount(const FlipResult& /*result*/) {
    return 1;
}

std::optional<AnswerIndex> FlipGame::findAnswer(const FlipResult& result, const FlipResult& earlier,
                                                AnswerIndex answer) {
    return earlier.moves == result.moves ? std::optional(answer) : std::nullopt;
}

FlipResult FlipGame::merged(const FlipResult& known, const FlipResult& fresh) {
    // Of two equally short answers, a file's is the one that its reader expects to see.
    const bool takesFresh =
        fresh.length() < known.length() || (fresh.length() == known.length() && fresh.isFromFile);
    FlipResult both = takesFresh ? fresh : known;
    both.isFromFile = known.isFromFile && fresh.isFromFile;
    const int fewest = std::min({both.length(), known.shorter.value_or(both.length()),
                                 fresh.shorter.value_or(both.length())});
    both.shorter = fewest < both.length() ? std::optional(fewest) : std::nullopt;
    both.lowerBound = both.claimedLowerBound = 0;
    both.resumption = {};
    both.restsOnFile = false;
    for (const FlipResult* one : {&known, &fresh}) {
        if (one->lowerBound <= fewest && std::pair(one->lowerBound, !one->restsOnFile) >
                                             std::pair(both.lowerBound, !both.restsOnFile))
            std::tie(both.lowerBound, both.restsOnFile) =
                std::tie(one->lowerBound, one->restsOnFile);
        if (one->claimedLowerBound <= fewest)
            both.claimedLowerBound = std::max(both.claimedLowerBound, one->claimedLowerBound);
        if (one->resumption.headway.lowerBound <= fewest)
            both.resumption = furtherOf(both.resumption, one->resumption);
    }
    if (isFinal(both))
        both.resumption = {};
    return both;
}

bool FlipGame::addsTo(const FlipResult& result, const FlipResult& earlier) {
    return result.length() < earlier.length() ||
           result.resumption.checkpoint != earlier.resumption.checkpoint ||
           result.lowerBound > std::max(earlier.lowerBound, earlier.claimedLowerBound);
}

SavedMoves FlipGame::toSaved(const FlipResult& result, AnswerIndex /*answer*/) {
    return {result.moves, std::max(result.lowerBound, result.claimedLowerBound),
            result.resumption.checkpoint};
}

std::pair<FlipResult, AnswerIndex> FlipGame::restored(const flip::Picture& picture,
                                                      const SavedMoves& saved) {
    const auto headway = flip::headwayOf(saved.checkpoint, picture);
    return {{picture,
             saved.moves,
             0,
             true,
             saved.claimedLowerBound,
             {},
             Resumption::of(saved.checkpoint, headway, true)},
            0};
}

std::optional<SavedMoves> FlipGame::toOwn(const FlipResult& result, AnswerIndex answer) {
    if ((result.isFromFile && !isFinal(result)) || result.restsOnFile ||
        result.resumption.restsOnFile || result.claimedLowerBound > result.lowerBound)
        return std::nullopt;
    return toSaved(result, answer);
}

std::pair<FlipResult, AnswerIndex> FlipGame::fromOwn(const flip::Picture& picture,
                                                     const SavedMoves& saved) {
    const auto headway = flip::headwayOf(saved.checkpoint, picture);
    return {{.puzzle = picture,
             .moves = saved.moves,
             .lowerBound = saved.claimedLowerBound,
             .resumption = Resumption::of(saved.checkpoint, headway, false)},
            0};
}

} // namespace gridwright::games
