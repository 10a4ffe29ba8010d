#pragma once

#include "games/puzzle_id.h"

#include <gridwright/search.h>

#include <array>
#include <optional>

/// Grades the puzzles whose easy rules place a piece and whose others cross squares out. Released
/// IDs depend on every choice made here. Hints make their own choices, in hint_order.h.
///
/// A Position has forced(), the easy steps, each with its `square`; crossings(level), the uses of
/// that level's rule, each with its `ruledOut`; place(), ruleOut() and isSolved().
namespace gridwright::games {

inline constexpr std::array crossingLevels{Level::Medium, Level::Hard};

/// Makes easy steps while there are any, and returns how many.
template <typename Position>
int placeForced(Position& position) {
    for (int placed = 0;; ++placed) {
        const auto forced = position.forced();
        if (forced.empty())
            return placed;
        position.place(forced.front().square);
    }
}

/// Crosses out all that the rules up to `hardest` allow now. Returns whether there was any.
template <typename Position>
bool crossOutAll(Position& position, Level hardest) {
    bool crossed = false;
    for (const Level level : crossingLevels) {
        if (level > hardest)
            break;
        for (const auto& crossing : position.crossings(level)) {
            position.ruleOut(crossing.ruledOut);
            crossed = true;
        }
    }
    return crossed;
}

/// Whether the rules up to `hardest` finish it, in however many steps.
template <typename Position>
bool canFinish(Position position, Level hardest, const Deadline& deadline = {}) {
    placeForced(position);
    while (!position.isSolved() && !deadline.hasPassed() && crossOutAll(position, hardest))
        placeForced(position);
    return position.isSolved();
}

/// Makes the first crossing of this level that forces a piece at once, if there is one.
template <typename Position>
bool crossOutToEffect(Position& position, Level level) {
    for (const auto& crossing : position.crossings(level)) {
        Position next = position;
        next.ruleOut(crossing.ruledOut);
        if (!next.forced().empty()) {
            position = std::move(next);
            return true;
        }
    }
    return false;
}

/// Solves it so that each crossing forces a piece at once, which keeps a puzzle from being a
/// chore. Returns how many crossings were of the `hardest` level, or nothing if it got stuck.
template <typename Position>
std::optional<int> briskSolution(Position position, Level hardest) {
    int hardestSteps = 0;
    for (placeForced(position); !position.isSolved(); placeForced(position)) {
        if (hardest == Level::Hard && crossOutToEffect(position, Level::Medium))
            continue;
        if (hardest == Level::Easy || !crossOutToEffect(position, hardest))
            return std::nullopt;
        ++hardestSteps;
    }
    return hardestSteps;
}

/// Whether it has a brisk solution with at least `steps` crossings of this level, and no easier
/// level finishes it.
template <typename Position>
bool needsLevel(const Position& position, Level level, int steps) {
    if (level == Level::Easy)
        return canFinish(position, level);
    return briskSolution(position, level) >= steps && !canFinish(position, oneLevelDown(level));
}

} // namespace gridwright::games
