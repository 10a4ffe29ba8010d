#pragma once

#include "games/grading.h"

#include <gridwright/search.h>

#include <tuple>
#include <vector>

/// Chooses which crossing a hint gives. No puzzle ID depends on it. A Position is as in grading.h,
/// and its Crossing also has effort(), which is larger for a longer argument.
namespace gridwright::games {

/// Whether medium crossings, however many, come to force a piece.
template <typename Position>
bool leadsToPiece(Position position, const Deadline& deadline) {
    while (position.forced().empty())
        if (deadline.hasPassed() || !crossOutAll(position, Level::Medium))
            return false;
    return true;
}

/// The crossing after which the easy rules place most, or else the one that prepares such a
/// crossing, or else the widest. There must be at least one.
template <typename Position, typename Crossing>
Crossing bestCrossing(const Position& position, const std::vector<Crossing>& crossings,
                      const Deadline& deadline) {
    constexpr std::size_t mostToLookPast = 40;
    const auto merit = [&](const Crossing& crossing) {
        Position next = position;
        next.ruleOut(crossing.ruledOut);
        const int placed = placeForced(next);
        const bool prepares = placed == 0 && crossings.size() <= mostToLookPast &&
                              crossOutToEffect(next, crossing.level);
        return std::tuple(placed, prepares, -crossing.effort(), crossing.ruledOut.size());
    };
    const Crossing* best = &crossings.front();
    auto bestMerit = merit(*best);
    for (std::size_t index = 1; index < crossings.size() && !deadline.hasPassed(); ++index) {
        if (const auto itsMerit = merit(crossings[index]); itsMerit > bestMerit) {
            best = &crossings[index];
            bestMerit = itsMerit;
        }
    }
    return *best;
}

/// For a position with no easy step. The medium rule is passed over only when it leads nowhere
/// and the hard one places a piece at once.
template <typename Position>
std::optional<typename Position::Crossing> mostUsefulCrossing(const Position& position,
                                                              const Deadline& deadline) {

    auto crossings = position.crossings(Level::Medium);
    if (!deadline.hasPassed()) {
        Position next = position;
        if (crossings.empty() ||
            (!leadsToPiece(position, deadline) && crossOutToEffect(next, Level::Hard)))
            crossings = position.crossings(Level::Hard);
    }
    if (crossings.empty())
        return std::nullopt;
    return bestCrossing(position, crossings, deadline);
}

} // namespace gridwright::games
