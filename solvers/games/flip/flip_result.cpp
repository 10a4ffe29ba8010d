#include "games/flip/flip_result.h"

#include <algorithm>

namespace gridwright::games {

bool isFinal(const FlipResult& result) {
    return result.lowerBound == result.length();
}

bool canContinue(const FlipResult& result) {
    return !isFinal(result) && (!result.isFromFile || !result.checkpoint.empty());
}

Choice choicesOf(const FlipResult& /*result*/) {
    return 1;
}

std::optional<Choice> findChoice(const FlipResult& result, const FlipResult& earlier,
                                 Choice choice) {
    return earlier.moves == result.moves ? std::optional(choice) : std::nullopt;
}

FlipResult merged(const FlipResult& known, const FlipResult& fresh) {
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

bool addsTo(const FlipResult& result, const FlipResult& earlier) {
    return result.length() < earlier.length() || result.checkpoint != earlier.checkpoint ||
           result.lowerBound > std::max(earlier.lowerBound, earlier.claimedLowerBound);
}

SavedMoves toSaved(const FlipResult& result, Choice /*choice*/) {
    return {result.moves, std::max(result.lowerBound, result.claimedLowerBound), result.checkpoint};
}

std::pair<FlipResult, Choice> restored(const flip::Picture& picture, const SavedMoves& saved) {
    return {{picture, saved.moves, 0, true, saved.claimedLowerBound, {}, saved.checkpoint}, 0};
}

} // namespace gridwright::games
