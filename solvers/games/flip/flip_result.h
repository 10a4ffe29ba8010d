#pragma once

#include "games/choice.h"
#include "games/flip/flip_state.h"

namespace gridwright::games {

/// What is known of a picture.
struct FlipResult {
    flip::Picture puzzle;
    std::vector<flip::Move> moves;
    int lowerBound = 0;           ///< Proved by a search since the program started.
    bool isFromFile = false;      ///< No search has been asked to better it.
    int claimedLowerBound = 0;    ///< A file's word.
    std::optional<int> shorter{}; ///< What a check of a file's answer found would do.
    std::string checkpoint{};     ///< Where a stopped search goes on from.

    int length() const { return static_cast<int>(moves.size()); }
};

// games/any_result.h says what these do.
bool isFinal(const FlipResult& result);
bool canContinue(const FlipResult& result);
Choice choicesOf(const FlipResult& result);
std::optional<Choice> findChoice(const FlipResult& result, const FlipResult& earlier,
                                 Choice choice);
FlipResult merged(const FlipResult& known, const FlipResult& fresh);
bool addsTo(const FlipResult& result, const FlipResult& earlier);
SavedMoves toSaved(const FlipResult& result, Choice choice);
std::pair<FlipResult, Choice> restored(const flip::Picture& picture, const SavedMoves& saved);

} // namespace gridwright::games
