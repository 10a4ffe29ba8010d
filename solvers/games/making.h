#pragma once

#include "games/games.h"

/// Making a puzzle of one's own.
namespace gridwright::games {

struct Grade {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::Grade)

public:
    enum class Solutions {
        Unknown, ///< The search was stopped.
        Given,   ///< There is nothing for a player to do.
        None,
        One,
        Several,
    };

    Solutions solutions = Solutions::Unknown;
    std::optional<Level> level{}; ///< Empty if the rules do not finish it.
    int steps = 0;                ///< That a player makes.
    /// Of two solutions, the steps that the other lacks.
    std::array<std::vector<Region>, 2> differences{};

    Verdict verdict() const;
};

bool hasGrades(Kind which);

/// Solutions are counted at par, and mirror images count apart.
Grade gradeOf(const AnyPuzzle& puzzle, const Deadline& deadline);

/// The state with additions that let the rules of this level finish it. They are as few as about a
/// second finds, among those that need the level if any do. Nothing, if no solution is found.
std::optional<AnyState> madeFair(const AnyState& state, Level level, std::uint64_t seed,
                                 const Deadline& deadline);

} // namespace gridwright::games
