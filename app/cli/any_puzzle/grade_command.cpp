#include "cli/all_commands.h"
#include "cli/frame/input.h"
#include "cli/frame/search_run.h"
#include "formats/challenge.h"
#include "games/any_game.h"
#include "games/making.h"

namespace gridwright::cli {

namespace {

Outcome runGrade(Session& session) {
    using enum games::Grade::Solutions;
    constexpr double defaultSeconds = 10;
    SearchRun run(session, defaultSeconds);
    const games::AnyState state = Input(session.arguments.file(), session).readState(std::nullopt);
    const games::AnyPuzzle puzzle = games::any::puzzleOf(state);
    const games::Grade grade = gradeOf(puzzle, run.deadline());
    run.stopClock();

    const QString solutions = QStringList{"unknown", "given", "none", "one",
                                          "several"}[static_cast<int>(grade.solutions)];
    const bool isPlayable = grade.solutions == One || grade.solutions == Several;
    QList<std::pair<const char*, QString>> facts{{"solutions", solutions}};
    if (isPlayable)
        facts.emplace_back("level", grade.level ? keyOf(*grade.level) : "beyond");
    facts.emplace_back("challenge", formats::toChallenge(puzzle));
    std::array<QStringList, 2> steps;
    for (std::size_t which = 0; which < steps.size(); ++which)
        for (const games::Region step : grade.differences[which])
            steps[which] << games::any::describeStep(puzzle, step, games::Labels::Own);
    if (grade.solutions == Several)
        facts.append({{"either", steps[0].join(u' ')}, {"or", steps[1].join(u' ')}});

    Outcome outcome = grade.solutions == None ? Outcome::Impossible : Outcome::Proved;
    if (grade.solutions == Unknown)
        outcome = Outcome::Stopped;
    if (!session.arguments.has("json")) {
        for (const auto& [name, value] : facts)
            session.output.text() += std::string(name) + ": " + value.toStdString() + '\n';
        return outcome;
    }
    JsonStream json(session.output.text());
    json.open('{');
    json.add("puzzle", games::keyOf(games::kindOf(state)));
    for (const auto& [name, value] : facts)
        json.add(name, value);
    run.finish(json, outcome);
    return outcome;
}

} // namespace

Command gradeCommand() {
    return {"grade", "", Message::tr(R"(Usage: gridwright-cli grade [FILE] [OPTION]...

Reads any puzzle. Prints whether it has no solution, one or several, and its level: easy, medium,
hard, or beyond the rules. Also prints it as a challenge, and where two solutions differ.
The time limit is 10 seconds unless given.
)"),
            runGrade, Message::tr(R"(  0   graded
  1   there is no solution
  2   bad input or usage, or a failed write
  3   stopped by the time limit or Ctrl-C
)")};
}

} // namespace gridwright::cli
