#include "cli/all_commands.h"
#include "cli/frame/proof_option.h"
#include "cli/frame/search_run.h"
#include "cli/queens/checkpoint_file.h"
#include "cli/queens/part_file.h"
#include "cli/queens/queens_output.h"

#include <gridwright/queens.h>

#include <QRegularExpression>

#include <algorithm>

namespace gridwright::cli {

using games::AnyState;
using queens::Puzzle;
using queens::Shard;

namespace {

using queens::Goal;

AnyState stateOfSize(const QString& size) {
    try {
        const formats::Reading reading =
            formats::read(size.toUtf8(), {.required = games::kind<games::QueensGame>});
        if (reading.notes.isEmpty())
            return reading.file.state;
    } catch (const formats::FileError&) { // The option's own message is clearer.
    }
    Arguments::refuse(
        "size", size,
        Message::tr("rows and columns such as 8x8, each from 1 to %1").arg(queens::maxSide));
}

void addSquares(const Arguments& arguments, const QString& option, BoardSize size,
                std::vector<Square>& squares) {
    for (const QString& value : arguments.values(option)) {
        const std::optional<Square> square = formats::squareOf(value);
        if (!square || !size.contains(*square))
            Arguments::refuse(
                option, value,
                Message::tr("a square from 0:0 to %1:%2").arg(size.rows - 1).arg(size.columns - 1));
        if (std::ranges::find(squares, *square) == squares.end())
            squares.push_back(*square);
    }
}

/// The options add to whatever constraints the file has.
Puzzle readPuzzle(Session& session) {
    const Arguments& arguments = session.arguments;
    const games::AnyState state =
        arguments.has("size")
            ? stateOfSize(arguments.value("size"))
            : Input(arguments.file(), session).readState(games::kind<games::QueensGame>);
    queens::Puzzle puzzle = std::get<games::QueensState>(state).puzzle;
    addSquares(arguments, "pin", puzzle.size, puzzle.pinned);
    addSquares(arguments, "forbid", puzzle.size, puzzle.forbidden);
    puzzle.independent |= arguments.has("independent");
    puzzle.unique |= arguments.has("unique");
    return puzzle;
}

Shard readShard(const Arguments& arguments) {
    queens::Shard shard{static_cast<int>(arguments.number("queens", 1, queens::maxSide))};
    if (!arguments.has("shard"))
        return shard;
    static const QRegularExpression fraction(R"(^(\d{1,7})/(\d{1,7})$)");
    constexpr int mostParts = 1'000'000;
    const QRegularExpressionMatch match = fraction.match(arguments.value("shard"));
    shard.index = match.captured(1).toInt() - 1;
    shard.count = match.captured(2).toInt();
    if (shard.index < 0 || shard.index >= shard.count || shard.count > mostParts)
        Arguments::refuse("shard", arguments.value("shard"),
                          Message::tr("I/N, with I from 1 to N and N up to %1").arg(mostParts));
    return shard;
}

template <typename Writer>
queens::Visitor visitorFor(Writer& writer, Goal goal) {
    if (goal != Goal::List)
        return {};
    return [&writer](std::span<const Square> placement) {
        writer.add(placement);
        return true;
    };
}

/// Runs the search with its checkpoint file and its progress line.
class QueensSearch {
public:
    QueensSearch(Session& session, SearchRun& run, const queens::Puzzle& puzzle, Goal goal,
                 std::optional<queens::Shard> shard = {})
        : console_(session.console), run_(run), puzzle_(puzzle), goal_(goal), shard_(shard),
          file_(session, puzzle, goal, shard) {}

    queens::Result run(const queens::Visitor& visit) {
        Control control = run_.control();
        control.onProgress = {};
        queens::Resume resume = file_.resume();
        if (console_.isTerminal())
            resume.onProgress = std::bind_front(showProgress, std::ref(console_), std::cref(run_),
                                                QueensTask{goal_, shard_});
        queens::Result result = shard_ || goal_ == Goal::List
                                    ? queens::resumeList(resume, puzzle_, shard_, control, visit)
                                    : queens::resume(resume, puzzle_, goal_, control);
        file_.report(result);
        return result;
    }

private:
    Console& console_;
    SearchRun& run_;
    const queens::Puzzle& puzzle_;
    const Goal goal_;
    const std::optional<queens::Shard> shard_;
    SearchCheckpoint file_;
};

QString describeStop(const queens::Result& result, Goal goal) {
    if (result.best.empty())
        return Message::tr("stopped: no placement found; at least %n queen(s) (is|are) needed",
                           nullptr, result.lowerBound);
    QString text = Message::tr("stopped: %n queen(s) found; at least %1 are needed", nullptr,
                               static_cast<int>(result.best.size()))
                       .arg(result.lowerBound);
    if (goal != Goal::One)
        text += Message::tr("; there may be more placements than were seen");
    return text;
}

Outcome findLeast(Session& session, SearchRun& run, const queens::Puzzle& puzzle, Goal goal) {
    ProofOption proof(session);
    QueensSearch search(session, run, puzzle, goal);
    QueensOutput output(session, puzzle.size, goal);
    const queens::Result result = search.run(visitorFor(output, goal));
    if (goal == Goal::One && !result.best.empty())
        output.add(result.best);
    output.finish(run, result.outcome,
                  {static_cast<int>(result.best.size()), result.total, result.classes},
                  result.lowerBound);
    if (result.outcome == Outcome::Stopped)
        session.console.say(describeStop(result, goal));
    else if (result.outcome == Outcome::Impossible)
        session.console.say(Message::tr("no placement satisfies the constraints"));
    return proof.write(run, games::QueensState{puzzle}, result.outcome, result.best.size());
}

Outcome findExactly(Session& session, SearchRun& run, const queens::Puzzle& puzzle, Goal goal,
                    queens::Shard whole) {
    QueensSearch search(session, run, puzzle, goal, whole);
    QueensOutput output(session, puzzle.size, goal);
    const queens::Result result = search.run(visitorFor(output, goal));
    const bool isEmpty = result.outcome != Outcome::Stopped && result.total == 0;
    const Outcome outcome = isEmpty ? Outcome::Impossible : result.outcome;
    output.finish(run, outcome, {whole.queens, result.total, result.classes}, std::nullopt);
    if (outcome != Outcome::Proved)
        session.console.say(isEmpty
                                ? noPlacementOf(whole.queens)
                                : Message::tr("stopped: there (is|are) at least %1 placement(s)",
                                              nullptr, games::pluralOf(result.total))
                                      .arg(result.total));
    return outcome;
}

Outcome findPart(Session& session, SearchRun& run, const queens::Puzzle& puzzle, Goal goal,
                 queens::Shard shard) {
    QueensSearch search(session, run, puzzle, goal, shard);
    PartWriter part(session.output, puzzle, shard, goal == Goal::Count);
    const queens::Result result = search.run(visitorFor(part, goal));
    if (result.outcome == Outcome::Stopped) {
        session.console.say(Message::tr("stopped: the part is not finished, and cannot be merged"));
        return Outcome::Stopped;
    }
    part.finish({shard.queens, result.total, result.classes});
    return Outcome::Proved;
}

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

Outcome printClosest(Session& session, SearchRun& run, const queens::Puzzle& puzzle,
                     queens::Goal goal, queens::Shard whole) {
    QueensOutput output(session, puzzle.size, goal);
    output.nameUncovered();
    const queens::Visitor visit = visitorFor(output, goal);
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

Outcome runQueens(Session& session) {
    const Arguments& arguments = session.arguments;
    arguments.allowOneOf({"one", "count"});
    arguments.allowOneOf({"one", "queens"});
    arguments.allowOneOf({"proof", "queens"});
    arguments.allowOneOf({"shard", "json"});
    arguments.allowOneOf({"shard", "closest"});
    arguments.allowOneOf({"checkpoint", "closest"});
    arguments.requireWith("shard", {"queens"});
    arguments.requireWith("closest", {"queens"});
    arguments.refuseFileWith("size");
    const Goal goal = arguments.has("one")     ? Goal::One
                      : arguments.has("count") ? Goal::Count
                                               : Goal::List;
    SearchRun run(session);
    if (!arguments.has("queens"))
        return findLeast(session, run, readPuzzle(session), goal);
    const queens::Shard shard = readShard(arguments);
    const auto find = arguments.has("shard")     ? findPart
                      : arguments.has("closest") ? printClosest
                                                 : findExactly;
    return find(session, run, readPuzzle(session), goal, shard);
}

} // namespace

Command queensCommand() {
    return {
        "queens",
        "size= one count unique independent pin= forbid= queens= closest shard= checkpoint= proof=",
        Message::tr(R"(Usage: gridwright-cli queens [FILE | --size MxN] [OPTION]...

Reads the number of rows and of columns. Prints every placement of the fewest queens that
occupy or attack all squares, a line for each, as row:column counted from 0.

  --size MxN       take a board of M rows and N columns instead of a file
  --one            print only one placement
  --count          print "k total classes" instead of the placements
  --unique         print only the least placement of each symmetry class
  --independent    no queen may attack another
  --pin R:C        this square must hold a queen; may be repeated
  --forbid R:C     this square must not hold a queen; may be repeated
  --queens K       use exactly K queens, whether or not that is the fewest
  --closest        with --queens, the placements that leave the fewest squares uncovered;
                   --count then prints "uncovered total classes"
  --shard I/N      with --queens, do part I of N, from 1, for "merge" to join
  --checkpoint F   keep the search's state in file F, and go on from it if it exists
  --proof PROOF    also write a proof that fewer cannot do, for "verify"
)"),
        runQueens};
}

} // namespace gridwright::cli
