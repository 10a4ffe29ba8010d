// A local search goes first. Then the search for covering placements, which is far faster than any
// that allows gaps, tells whether the queens can cover the board. Only if they cannot does the
// exact search for the closest run, with the local search taking turns beside it.

#include "games/queens/closest.h"

#include "games/queens/closest_search.h"
#include "games/queens/closest_walk.h"

#include <algorithm>
#include <cmath>

namespace gridwright::games {

namespace {

using closest::Records;
using closest::Start;

constexpr int walkStepsBetweenPolls = 20;

/// Nothing, if the pinned queens already break the rules.
std::optional<Start> startOf(const queens::Puzzle& puzzle, int queens) {
    const std::set<Square> pinned(puzzle.pinned.begin(), puzzle.pinned.end());
    const std::set<Square> forbidden(puzzle.forbidden.begin(), puzzle.forbidden.end());
    Start start{.pinned = {pinned.begin(), pinned.end()},
                .bare = closest::Bare(puzzle.size),
                .open = {},
                .freeQueens = queens - static_cast<int>(pinned.size()),
                .independent = puzzle.independent};
    const auto isAllowed = [&](Square square) {
        return !forbidden.contains(square) && (!puzzle.independent || start.bare.has(square));
    };
    for (const Square pin : pinned) {
        if (!isAllowed(pin))
            return std::nullopt;
        start.bare = start.bare.with(pin);
    }
    for (int row = 0; row < puzzle.size.rows; ++row)
        for (int column = 0; column < puzzle.size.columns; ++column)
            if (isAllowed({row, column}) && !pinned.contains({row, column}))
                start.open.push_back({row, column});
    const bool outnumbersLines =
        puzzle.independent && queens > std::min(puzzle.size.rows, puzzle.size.columns);
    if (start.freeQueens < 0 || start.freeQueens > std::ssize(start.open) || outnumbersLines)
        return std::nullopt;
    return start;
}

Deadline halfOf(const Deadline& deadline) {
    const auto limit = deadline.control().timeLimit;
    return limit ? deadline.within(*limit / 2) : deadline;
}

/// The placements that leave nothing uncovered, if the search finds any.
std::optional<Closest> listCovering(const queens::Puzzle& puzzle, int queens,
                                    const Deadline& deadline, const queens::Visitor& visit) {
    const queens::Result result = queens::listShard(puzzle, {queens}, deadline.control(), visit);
    if (result.total == 0)
        return std::nullopt;
    return Closest{result.outcome, 0, result.total, result.classes};
}

} // namespace

Closest findClosest(const queens::Puzzle& puzzle, int queens, const Deadline& deadline,
                    const queens::Visitor& visit, const OnCloser& onCloser) {
    const queens::SymmetryGroup group{queens::Problem(puzzle)};
    const std::optional<Start> start = startOf(puzzle, queens);
    if (!start)
        return {Outcome::Impossible};
    Records records(group, onCloser);
    if (start->freeQueens == 0) {
        records.offer(closest::Gains(start->bare).bareCount(), {start->pinned}, true);
        return records.finish(Outcome::Proved, puzzle.unique, visit);
    }

    closest::Walk walk(*start, records);
    walk.run(1);
    const Deadline firstHalf = halfOf(deadline);
    const int firstSteps = 4 * start->freeQueens * static_cast<int>(start->open.size());
    for (int steps = 0; steps < firstSteps && !firstHalf.hasPassed();
         steps += walkStepsBetweenPolls)
        walk.run(walkStepsBetweenPolls);

    Outcome outcome = Outcome::Stopped;
    if (records.best() > 0) {
        if (const auto covering = listCovering(puzzle, queens, halfOf(deadline), visit))
            return *covering;
        const Control control = deadline.control();
        Watch watch(control);
        // Walking gets half of one thread's first seconds, and then less and less.
        Deadline::Seconds walked{0};
        closest::searchExactly(*start, records, watch, [&] {
            const Deadline::Seconds before = watch.elapsed();
            if (walked < std::min(before / 2, Deadline::Seconds(std::sqrt(before.count()))))
                walk.run(walkStepsBetweenPolls);
            walked += watch.elapsed() - before;
        });
        if (!watch.stopped())
            outcome = Outcome::Proved;
    }
    if (records.best() == 0)
        if (const auto covering = listCovering(puzzle, queens, deadline, visit))
            return *covering;
    return records.finish(outcome, puzzle.unique, visit);
}

} // namespace gridwright::games
