#include "games/state_change.h"

#include <algorithm>

namespace gridwright::games {

namespace {

/// The part of a state that can be huge.
template <typename Game>
auto& longListOf(auto& any) {
    auto& state = std::get<typename Game::State>(any);
    if constexpr (HasManyPuzzles<Game>)
        return state.*Game::puzzles;
    else
        return state.played;
}

} // namespace

StateChange::StateChange(AnyState before, AnyState after)
    : before_(std::move(before)), after_(std::move(after)) {
    withGame(kindOf(before_), [&]<typename Game>(Game) {
        auto& a = longListOf<Game>(before_);
        auto& b = longListOf<Game>(after_);
        sharedStart_ = std::ranges::mismatch(a, b).in1 - a.begin();
        sharedEnd_ =
            std::mismatch(a.rbegin(), a.rend() - sharedStart_, b.rbegin(), b.rend() - sharedStart_)
                .first -
            a.rbegin();
        // A new vector, since an erased one would keep its memory.
        for (auto* list : {&a, &b})
            *list =
                std::decay_t<decltype(a)>(list->begin() + sharedStart_, list->end() - sharedEnd_);
    });
}

AnyState StateChange::rebuilt(AnyState cut, const AnyState& other) const {
    withGame(kindOf(cut), [&]<typename Game>(Game) {
        auto& list = longListOf<Game>(cut);
        const auto& whole = longListOf<Game>(other);
        list.insert(list.begin(), whole.begin(), whole.begin() + sharedStart_);
        list.insert(list.end(), whole.end() - sharedEnd_, whole.end());
    });
    return cut;
}

} // namespace gridwright::games
