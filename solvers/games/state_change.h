#pragma once

#include "games/games.h"

namespace gridwright::games {

/// The way from one state of a game to another and back. Of the game's long list it keeps only the
/// stretch that differs, so a thousand clicks in a huge file take little memory.
class StateChange {
public:
    StateChange(AnyState before, AnyState after);

    AnyState redone(const AnyState& before) const { return rebuilt(after_, before); }
    AnyState undone(const AnyState& after) const { return rebuilt(before_, after); }

private:
    AnyState rebuilt(AnyState cut, const AnyState& other) const;

    AnyState before_;
    AnyState after_;
    std::ptrdiff_t sharedStart_ = 0;
    std::ptrdiff_t sharedEnd_ = 0;
};

} // namespace gridwright::games
