#pragma once

#include "games/explanation.h"
#include "games/games.h"

namespace gridwright::games {

/// Where a mistake leads.
struct Refutation {
    Work start;                   ///< The mistake, and the sound work from before it.
    std::vector<Deduction> chain; ///< The last is an impasse.
};

/// What to do next, and why. A hint is data: wording and drawing come after.
struct Hint {
    enum class Kind {
        Deduced,    ///< A rule gives the deduction.
        Searched,   ///< No rule applies. The search gives a step that keeps par in reach.
        Unproved,   ///< The step is the best that the search found in time.
        WrongStep,  ///< The culprit is the first step that put par out of reach.
        WrongMark,  ///< The steps are sound, and the culprit is the first mark that is not.
        Lost,       ///< Par is out of reach, and time ran out before the culprit was found.
        NoSolution, ///< The puzzle itself has none.
        Finished,
        TimedOut,
    };

    Kind kind = Kind::TimedOut;
    Deduction deduction{};
    std::optional<Region> culprit{};
    std::optional<Refutation> refutation{}; ///< If a few deductions show the culprit wrong.

    /// Whether following it changes the position.
    bool canBeFollowed() const { return culprit || deduction.step || !deduction.ruledOut.empty(); }
};

/// A hint, and the position that it is for.
struct Reason {
    AnyState before;
    Hint hint;
};

/// Starts from the player's own steps and marks, and points out a wrong one first.
Hint findHint(const AnyState& state, const Par& par, const Deadline& deadline);

/// Each hint in turn, to the end of the game. From a lost position, only the hint that says so.
std::vector<Reason> findReasons(const AnyState& state, const Par& par, const Deadline& deadline);

AnyState followed(const AnyState& state, const Hint& hint);

/// For a board that is in sight. A hint that cannot be followed has one slide.
Explanation explanationOf(const Hint& hint, const AnyState& before, const Par& par, Labels labels);

/// The reason as one line, which names its squares and so needs no picture.
QString wordingOf(const Hint& hint, const AnyState& before, const Par& par);

} // namespace gridwright::games
