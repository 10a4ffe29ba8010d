#include "games/flip/flip_game.h"

#include <algorithm>

namespace gridwright::games {

bool FlipGame::isFinal(const FlipResult& result) {
    return result.lowerBound == result.length();
}

bool FlipGame::canContinue(const FlipResult& result) {
    return !isFinal(result) && (!result.isFromFile || !result.checkpoint.empty());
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
    both.lowerBound = std::max(known.lowerBound, fresh.lowerBound);
    both.isFromFile = known.isFromFile && fresh.isFromFile;
    const int fewest = std::min({both.length(), known.shorter.value_or(both.length()),
                                 fresh.shorter.value_or(both.length())});
    both.shorter = fewest < both.length() ? std::optional(fewest) : std::nullopt;
    both.claimedLowerBound = 0;
    for (const int claim : {known.claimedLowerBound, fresh.claimedLowerBound})
        if (claim <= fewest)
            both.claimedLowerBound = std::max(both.claimedLowerBound, claim);
    both.checkpoint =
        (fresh.checkpoint.empty() || (fresh.isFromFile && !known.checkpoint.empty()) ? known
                                                                                     : fresh)
            .checkpoint;
    if (isFinal(both))
        both.checkpoint.clear();
    return both;
}

bool FlipGame::addsTo(const FlipResult& result, const FlipResult& earlier) {
    return result.length() < earlier.length() || result.checkpoint != earlier.checkpoint ||
           result.lowerBound > std::max(earlier.lowerBound, earlier.claimedLowerBound);
}

SavedMoves FlipGame::toSaved(const FlipResult& result, AnswerIndex /*answer*/) {
    return {result.moves, std::max(result.lowerBound, result.claimedLowerBound), result.checkpoint};
}

std::pair<FlipResult, AnswerIndex> FlipGame::restored(const flip::Picture& picture,
                                                      const SavedMoves& saved) {
    return {{picture, saved.moves, 0, true, saved.claimedLowerBound, {}, saved.checkpoint}, 0};
}

} // namespace gridwright::games
