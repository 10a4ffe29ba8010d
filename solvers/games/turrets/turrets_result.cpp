#include "games/turrets/turrets_result.h"

#include <algorithm>

namespace gridwright::games {

bool isFinal(const TurretsResult& result) {
    return result.count.outcome != Outcome::Stopped;
}

bool canContinue(const TurretsResult& /*result*/) {
    return false;
}

Choice choicesOf(const TurretsResult& result) {
    return result.completions.size();
}

std::optional<Choice> findChoice(const TurretsResult& result, const TurretsResult& earlier,
                                 Choice choice) {
    const auto found = std::ranges::find(result.completions, earlier.completions[choice]);
    if (found == result.completions.end())
        return std::nullopt;
    return found - result.completions.begin();
}

TurretsResult merged(const TurretsResult& known, const TurretsResult& fresh) {
    if (isFinal(known) || isFinal(fresh))
        return isFinal(known) ? known : fresh;
    TurretsResult both = choicesOf(fresh) > choicesOf(known) ? fresh : known;
    both.count.completions = std::max(known.count.completions, fresh.count.completions);
    return both;
}

// A file keeps one completion, and any is as good as another.
bool addsTo(const TurretsResult& result, const TurretsResult& earlier) {
    return earlier.completions.empty() && !result.completions.empty();
}

SavedImages toSaved(const TurretsResult& result, Choice choice) {
    SavedImages saved;
    for (const Symmetry symmetry : allSymmetries)
        saved.images.push_back(turrets::image(result.completions[choice], symmetry));
    return saved;
}

std::pair<TurretsResult, Choice> restored(const turrets::Panel& panel, const SavedImages& saved) {
    std::vector<turrets::Panel> shown{saved.images.front()};
    std::erase_if(shown, [](const turrets::Panel& first) { return !first.isFull(); });
    return {{panel, shown, {Outcome::Stopped, shown.size()}}, 0};
}

} // namespace gridwright::games
