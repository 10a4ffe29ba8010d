#include "games/state_change.h"

#include <algorithm>

namespace gridwright::games {

StateChange::StateChange(AnyState before, AnyState after)
    : before_(std::move(before)), after_(std::move(after)) {
    withGame(kindOf(before_), [&]<typename Game>(Game) {
        auto& a = std::get<typename Game::State>(before_).*Game::longList;
        auto& b = std::get<typename Game::State>(after_).*Game::longList;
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
        auto& list = std::get<typename Game::State>(cut).*Game::longList;
        const auto& whole = std::get<typename Game::State>(other).*Game::longList;
        list.insert(list.begin(), whole.begin(), whole.begin() + sharedStart_);
        list.insert(list.end(), whole.end() - sharedEnd_, whole.end());
    });
    return cut;
}

} // namespace gridwright::games
