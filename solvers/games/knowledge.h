#pragma once

#include "games/any_game.h"

#include <list>
#include <mutex>

namespace gridwright::games {

/// All that has been found out about the last few puzzles. It only grows, so an edit, a second
/// search or a file cannot lose a result. Safe from any thread.
class Knowledge {
public:
    struct Entry {
        ResultPtr result;
        double seconds = 0; ///< Spent searching for it.
    };

    /// With no result, if nothing is known.
    Entry about(const AnyPuzzle& puzzle) const;
    /// Returns whether a file would gain by it.
    bool learn(const AnyResult& fresh);
    void forget(const AnyPuzzle& puzzle);
    void addTime(const AnyPuzzle& puzzle, double seconds);

private:
    using Entries = std::list<std::pair<AnyPuzzle, Entry>>;

    Entries::iterator bringToFront(const AnyPuzzle& puzzle) const;
    void forgetOldest();

    std::mutex learning_; ///< Held through a merge, for which a reader must not wait.
    mutable std::mutex mutex_;
    mutable Entries entries_; ///< The last one asked about comes first.
};

} // namespace gridwright::games
