// A local search goes first. Then the search for covering placements, which is far faster than any
// that allows gaps, tells whether the queens can cover the board. Only if they cannot does the
// exact search for the closest run, with the local search taking turns beside it.

#include "queens/closest.h"

#include "queens/local_search.h"

#include <gridwright/resume.h>

#include <algorithm>
#include <cmath>

namespace gridwright::queens {

namespace {

using closest::Records;

constexpr int walkStepsBetweenPolls = 20;

/// The placements that leave nothing uncovered, if the search finds one while its patience lasts.
/// It then has all the time that is left.
std::optional<Closest> listCovering(const Puzzle& puzzle, int queens, const Deadline& deadline,
                                    const Deadline& patience, const Visitor& visit) {
    Control control = deadline.control();
    std::stop_source giveUp;
    const std::stop_callback forward(control.stop, [&] { giveUp.request_stop(); });
    control.stop = giveUp.get_token();
    const auto watch = [&](const Progress& progress,
                           std::optional<Deadline::Seconds> /*timeLeft*/) {
        if (progress.found == 0 && patience.hasPassed())
            giveUp.request_stop();
    };
    const Result result = resumeList({.onProgress = watch}, puzzle, Shard{queens}, control, visit);
    if (result.total == 0)
        return std::nullopt;
    return Closest{result.outcome, 0, result.total, result.classes};
}

} // namespace

Closest findClosest(const Puzzle& puzzle, int queens, const Control& control, const Visitor& visit,
                    const closest::OnCloser& onCloser) {
    const Deadline deadline(control);
    const Problem problem(puzzle);
    const int freeQueens = queens - problem.pinCount();
    const int open = countOf(problem.open);
    if (problem.pinsClash || freeQueens < 0 || freeQueens > open ||
        (puzzle.independent && queens > problem.size.rows))
        return {Outcome::Impossible};
    Records records(problem, onCloser);
    if (freeQueens == 0) {
        records.offer(countOf(problem.bare), records.classOf({}), true);
        return records.finish(Outcome::Proved, puzzle.unique, visit);
    }

    LocalSearch walk(problem, freeQueens, [&](std::span<const Square> placed, int uncovered) {
        if (uncovered <= records.best())
            records.offer(uncovered, records.classOf(placed), false);
    });
    walk.run(2 * freeQueens);
    const Deadline firstHalf = deadline.share(0.5);
    const int firstSteps = 4 * freeQueens * open;
    for (int steps = 0; steps < firstSteps && records.best() > 0 && !firstHalf.hasPassed();
         steps += walkStepsBetweenPolls)
        walk.run(walkStepsBetweenPolls);

    Outcome outcome = Outcome::Stopped;
    if (records.best() > 0) {
        if (const auto covering =
                listCovering(puzzle, queens, deadline, deadline.share(0.5), visit))
            return *covering;
        const Control rest = deadline.control();
        Monitor monitor(rest);
        // Walking gets half of one thread's first seconds, and then less and less.
        Deadline::Seconds walked{0};
        closest::searchExactly(problem, freeQueens, records, monitor, [&] {
            const Deadline::Seconds before = monitor.elapsed();
            if (walked < std::min(before / 2, Deadline::Seconds(std::sqrt(before.count()))))
                walk.run(walkStepsBetweenPolls);
            walked += monitor.elapsed() - before;
        });
        if (!monitor.stopped())
            outcome = Outcome::Proved;
    }
    if (records.best() == 0)
        if (const auto covering = listCovering(puzzle, queens, deadline, deadline, visit))
            return *covering;
    return records.finish(outcome, puzzle.unique, visit);
}

} // namespace gridwright::queens
