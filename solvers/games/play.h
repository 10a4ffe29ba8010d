#pragma once

#include "games/puzzle_id.h"
#include "games/region.h"

#include <gridwright/search.h>

#include <QString>

/// What playing means in every game.
namespace gridwright::games {

/// The most steps that a player may make, which is also the most that a file may hold.
inline constexpr int maxSteps = 50'000;

/// The fewest steps in which a player can finish. With no bound and no best, nothing is known.
struct Par {
    Outcome outcome = Outcome::Stopped;
    int lowerBound = 0;
    std::optional<int> best{};
};

/// A player's steps and pencil marks, oldest first, apart from their puzzle.
struct Work {
    std::vector<Region> played{};
    std::vector<Region> marks{};

    bool operator==(const Work&) const = default;
};

/// What a player notes down while thinking. No rule takes notice of it.
struct Jottings {
    std::optional<Work> certain{}; ///< While something is supposed, the work from before that.
    std::vector<Square> rings{};

    bool operator==(const Jottings&) const = default;
};

template <typename State>
Work workOf(const State& state) {
    return {regionsOf(state.played), regionsOf(state.marks)};
}

enum class Phase {
    Unplayable, ///< There is nothing to do, or no way to do it.
    Playing,
    Clashing, ///< Two pieces break a rule.
    Finished, ///< The goal is met, but in more steps than par, or par is not yet known.
    Won,
};

/// For a position that meets the goal in this many steps.
inline Phase finishedPhase(int steps, const std::optional<Par>& par) {
    return par && steps <= par->best.value_or(par->lowerBound) ? Phase::Won : Phase::Finished;
}

/// Whether a position can still finish in the best number of steps known.
struct Probe {
    enum class Reach { Yes, No, Unknown };

    Reach reach = Reach::Unknown;
    std::vector<Region> rest{}; ///< The best way to finish that was found.
};

/// A tiny guided puzzle that teaches one idea. It has one solution, which the rules reach.
template <typename State>
struct Lesson {
    QString title;
    QString guidance; ///< One or two sentences.
    State state;
    Level level = Level::Easy;   ///< Of the rule that it teaches.
    std::vector<Square> rings{}; ///< Drawn for the player, as a start.
};

/// A puzzle whose clues are still written as a player's work, and its par with that work.
template <typename State>
struct Draft {
    State state;
    int par = 0;
};

/// Runs search(control), and stops it once isEnough(progress).
template <typename Search, typename IsEnough>
auto searchUntil(const IsEnough& isEnough, Control control, const Search& search) {
    std::stop_source source;
    const std::stop_callback forward(control.stop, [&] { source.request_stop(); });
    control.stop = source.get_token();
    control.onProgress = [&](const Progress& progress) {
        if (isEnough(progress))
            source.request_stop();
    };
    return search(control);
}

/// Stops the search once it has proved that more than `limit` are needed. A hint asks only whether
/// par is in reach, and the exact answer may take far longer.
template <typename Search>
auto searchWithin(int limit, const Control& control, const Search& search) {
    return searchUntil([limit](const Progress& progress) { return progress.lowerBound > limit; },
                       control, search);
}

} // namespace gridwright::games
