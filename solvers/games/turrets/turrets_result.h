#pragma once

#include "games/choice.h"
#include "games/turrets/turrets_state.h"

namespace gridwright::games {

/// What is known of the ways to fill a panel. A full panel is its own one completion.
struct TurretsResult {
    turrets::Panel puzzle;
    std::vector<turrets::Panel> completions; ///< Some or all of those counted.
    turrets::Count count;
    std::optional<std::uint64_t> classes{}; ///< Under the symmetries of the panel, once proved.
};

// games/any_result.h says what these do.
bool isFinal(const TurretsResult& result);
bool canContinue(const TurretsResult& result);
Choice choicesOf(const TurretsResult& result);
std::optional<Choice> findChoice(const TurretsResult& result, const TurretsResult& earlier,
                                 Choice choice);
TurretsResult merged(const TurretsResult& known, const TurretsResult& fresh);
bool addsTo(const TurretsResult& result, const TurretsResult& earlier);
SavedImages toSaved(const TurretsResult& result, Choice choice);
std::pair<TurretsResult, Choice> restored(const turrets::Panel& panel, const SavedImages& saved);

} // namespace gridwright::games
