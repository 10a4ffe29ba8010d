#include "cli/all_commands.h"
#include "cli/frame/input.h"
#include "cli/frame/search_run.h"
#include "games/any_game.h"
#include "games/hint.h"

namespace gridwright::cli {

namespace {

using games::Hint;

Outcome outcomeOfHint(const Hint& hint) {
    switch (hint.kind) {
    case Hint::Kind::Deduced:
    case Hint::Kind::Finished:
        return Outcome::Proved;
    case Hint::Kind::Searched:
    case Hint::Kind::Unproved:
    case Hint::Kind::TimedOut:
        return Outcome::Stopped;
    default:
        return Outcome::Impossible;
    }
}

Outcome runHint(Session& session) {
    constexpr double defaultSeconds = 10;
    SearchRun run(session, defaultSeconds);
    const games::AnyState state = Input(session.arguments.file(), session).readState(std::nullopt);
    const Deadline& deadline = run.deadline();
    const games::Par par = games::any::findPar(games::any::puzzleOf(state), deadline.share(0.5));
    std::vector<games::Reason> reasons;
    if (session.arguments.has("all"))
        reasons = findReasons(state, par, deadline);
    else
        reasons.push_back({state, findHint(state, par, deadline)});
    run.stopClock();

    const auto textOf = [&](const games::Reason& reason) {
        return wordingOf(reason.hint, reason.before, par);
    };
    Outcome outcome = Outcome::Proved;
    for (const games::Reason& reason : reasons)
        if (outcome == Outcome::Proved)
            outcome = outcomeOfHint(reason.hint);
    if (!session.arguments.has("json")) {
        for (const games::Reason& reason : reasons)
            session.output.text() += textOf(reason).toStdString() + '\n';
        return outcome;
    }

    JsonStream json(session.output.text());
    json.open('{');
    json.add("puzzle", games::keyOf(games::kindOf(state)));
    const bool hasSteps = !reasons.front().hint.deduction.rule.isEmpty();
    if (!hasSteps)
        json.add("text", textOf(reasons.front()));
    json.open('[', "steps");
    for (const games::Reason& reason : std::span(reasons).first(hasSteps ? reasons.size() : 0)) {
        json.open('{');
        json.add("rule", reason.hint.deduction.rule);
        json.add("level", keyOf(reason.hint.deduction.level));
        json.add("text", textOf(reason));
        json.close();
    }
    json.close();
    run.finish(json, outcome);
    return outcome;
}

} // namespace

Command hintCommand() {
    return {"hint", "all", Message::tr(R"(Usage: gridwright-cli hint [FILE] [OPTION]...

Reads any puzzle, with the steps and pencil marks that a .gridwright file holds, and prints the
next deduction in words. A wrong step or mark is pointed out first.
The time limit is 10 seconds unless given.

  --all            print each deduction, to the end of the puzzle
)"),
            runHint, Message::tr(R"(  0   a rule gave each step, or the puzzle is finished
  1   the position is lost
  2   bad input or usage, or a failed write
  3   no rule applies, or time ran out; the search's step is printed if there is one
)")};
}

} // namespace gridwright::cli
