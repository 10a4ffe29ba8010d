#include "games/turrets/turrets_game.h"

#include <algorithm>

namespace gridwright::games {

bool TurretsGame::isFinal(const TurretsResult& result) {
    return result.count.outcome != Outcome::Stopped;
}

bool TurretsGame::canContinue(const TurretsResult& /*result*/) {
    return false;
}

AnswerIndex TurretsGame::answerCount(const TurretsResult& result) {
    return result.completions.size();
}

std::optional<AnswerIndex> TurretsGame::findAnswer(const TurretsResult& result,
                                                   const TurretsResult& earlier,
                                                   AnswerIndex answer) {
    const auto found = std::ranges::find(result.completions, earlier.completions[answer]);
    if (found == result.completions.end())
        return std::nullopt;
    return found - result.completions.begin();
}

TurretsResult TurretsGame::merged(const TurretsResult& known, const TurretsResult& fresh) {
    if (isFinal(known) || isFinal(fresh))
        return isFinal(known) ? known : fresh;
    TurretsResult both = answerCount(fresh) > answerCount(known) ? fresh : known;
    both.count.completions = std::max(known.count.completions, fresh.count.completions);
    return both;
}

// A file keeps one completion, and any is as good as another.
bool TurretsGame::addsTo(const TurretsResult& result, const TurretsResult& earlier) {
    return earlier.completions.empty() && !result.completions.empty();
}

SavedImages TurretsGame::toSaved(const TurretsResult& result, AnswerIndex answer) {
    SavedImages saved;
    for (const Symmetry symmetry : allSymmetries)
        saved.images.push_back(turrets::image(result.completions[answer], symmetry));
    return saved;
}

std::pair<TurretsResult, AnswerIndex> TurretsGame::restored(const turrets::Panel& panel,
                                                            const SavedImages& saved) {
    std::vector<turrets::Panel> shown{saved.images.front()};
    std::erase_if(shown, [](const turrets::Panel& first) { return !first.isFull(); });
    return {{panel, shown, {Outcome::Stopped, shown.size()}}, 0};
}

} // namespace gridwright::games
