#include "cli/closest_option.h"

#include "cli/queens_output.h"

#include <gridwright/queens.h>

namespace gridwright::cli {

namespace {

QString describeClosest(const queens::Closest& closest, int queens) {
    if (closest.outcome == Outcome::Impossible)
        return noPlacementOf(queens);
    if (!closest.uncovered)
        return Message::tr("stopped: no placement found");
    if (closest.uncovered == 0 && closest.outcome == Outcome::Stopped)
        return Message::tr("stopped: these cover the board, and there may be more");
    if (closest.outcome == Outcome::Stopped)
        return Message::tr("stopped: the best found leave %n square(s) uncovered, and others may "
                           "leave as few or fewer",
                           nullptr, *closest.uncovered);
    return Message::tr("each placement leaves %n square(s) uncovered", nullptr, *closest.uncovered);
}

} // namespace

Outcome printClosest(Session& session, SearchRun& run, const queens::Puzzle& puzzle,
                     queens::Goal goal, queens::Shard whole) {
    QueensOutput output(session, puzzle.size, goal);
    queens::Visitor visit;
    if (goal == queens::Goal::List)
        visit = [&output](std::span<const Square> placement) {
            output.add(placement);
            return true;
        };
    const auto showCloser = [&](int uncovered, const queens::Placement& /*placement*/) {
        if (session.console.isTerminal())
            session.console.showProgress(Message::tr("best so far: %1 uncovered").arg(uncovered));
    };
    Control control = run.control();
    control.onProgress = {};
    const queens::Closest closest =
        queens::findClosest(puzzle, whole.queens, control, visit, showCloser);

    const bool isCut = visit && !closest.isListWhole;
    const Outcome outcome = isCut ? Outcome::Stopped : closest.outcome;
    const int placed = closest.uncovered ? whole.queens : 0;
    output.finish(run, outcome, {placed, closest.total, closest.classes, closest.uncovered}, {});
    if (closest.outcome != Outcome::Proved || (visit && !session.arguments.has("json")))
        session.console.say(describeClosest(closest, whole.queens));
    if (isCut)
        session.console.say(Message::tr("stopped: only some of the %1 placements could be kept")
                                .arg(closest.total));
    return outcome;
}

} // namespace gridwright::cli
