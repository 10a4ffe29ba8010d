#pragma once

#include "games/choice.h"
#include "games/queens/queens_state.h"

namespace gridwright::games {

/// What is known of a board.
struct QueensResult {
    /// A file's word on its placements.
    struct Claim {
        int lowerBound = 0;
        std::optional<std::uint64_t> count{};
    };

    queens::Puzzle puzzle;
    queens::Result found{};  ///< Its bound is proved by a search since the program started.
    bool isFromFile = false; ///< No search has been asked to better it.
    Claim claim{};
    std::optional<int> fewer{}; ///< What a check of a file's answer found would do.
    std::string checkpoint{};   ///< Where a stopped search goes on from.

    int queenCount() const { return static_cast<int>(found.best.size()); }
    /// The length of the whole list, which may be more than is held.
    std::uint64_t wholeLength() const;
};

// games/any_result.h says what these do.
bool isFinal(const QueensResult& result);
bool canContinue(const QueensResult& result);
Choice choicesOf(const QueensResult& result);
std::optional<Choice> findChoice(const QueensResult& result, const QueensResult& earlier,
                                 Choice choice);
QueensResult merged(const QueensResult& known, const QueensResult& fresh);
bool addsTo(const QueensResult& result, const QueensResult& earlier);
SavedPlacements toSaved(const QueensResult& result, Choice choice);
std::pair<QueensResult, Choice> restored(const queens::Puzzle& puzzle,
                                         const SavedPlacements& saved);

} // namespace gridwright::games
