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

// The images of the unfinished panel itself say that it cannot be completed.
std::optional<SavedImages> TurretsGame::toOwn(const TurretsResult& result, AnswerIndex answer) {
    if (answerCount(result) > 0)
        return toSaved(result, answer);
    if (!isFinal(result) || !turrets::clashes(result.puzzle).empty())
        return std::nullopt;
    return toSaved({result.puzzle, {result.puzzle}, {}}, 0);
}

std::pair<TurretsResult, AnswerIndex> TurretsGame::fromOwn(const turrets::Panel& panel,
                                                           const SavedImages& saved) {
    if (saved.images.front().isFull())
        return restored(panel, saved);
    return {{panel, {}, {Outcome::Impossible}}, 0};
}

} // namespace gridwright::games
