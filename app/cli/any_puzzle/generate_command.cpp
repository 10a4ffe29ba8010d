#include "cli/all_commands.h"
#include "cli/any_puzzle/contest_words.h"
#include "cli/frame/search_run.h"
#include "formats/file_error.h"
#include "formats/file_name.h"
#include "formats/test_files.h"
#include "formats/writer.h"
#include "games/games.h"

#include <limits>

namespace gridwright::cli {

using games::PuzzleId;

namespace {

games::Wish wishFromOptions(const Arguments& arguments, games::Kind kind) {
    const games::Offering offering = games::offeringOf(kind);
    games::PuzzleId id{offering.idLetter, offering.usualSize};
    if (arguments.has("size"))
        id.size = static_cast<int>(
            arguments.number("size", offering.sizes.smallest, offering.sizes.largest));
    if (arguments.has("level")) {
        const auto level = std::ranges::find_if(games::allLevels, [&](games::Level each) {
            return keyOf(each) == arguments.value("level");
        });
        if (level == games::allLevels.end())
            Arguments::refuse("level", arguments.value("level"),
                              Message::tr("easy, medium or hard"));
        id.level = *level;
    }
    if (!arguments.has("seed"))
        return anyLike(id);
    id.seed = static_cast<int>(arguments.number("seed", 0, games::PuzzleId::largestSeed));
    return {id};
}

PuzzleId idFromWord(const Arguments& arguments, const QString& word) {
    const std::optional<games::PuzzleId> id = games::PuzzleId::parse(word);
    if (!id)
        throw UsageError(
            Message::tr("%1 is neither a puzzle's name (%2) nor an ID such as F6M-R2718")
                .arg(formats::quoted(word), games::allKeys().join(", ")));
    if (!games::kindOf(*id))
        throw UsageError(
            Message::tr("there is no puzzle %1: no game has that letter and size").arg(id->text()));
    for (const char* option : {"size", "level", "seed", "tests", "into", "as"})
        if (arguments.has(option))
            throw UsageError(Message::tr("give an ID or --%1, not both").arg(option));
    return *id;
}

Outcome writeTestSet(Session& session, games::Kind kind) {
    const Arguments& arguments = session.arguments;
    arguments.requireWith("tests", {"into"});
    games::TestPlan plan{
        static_cast<int>(arguments.number("tests", 1, games::TestPlan::mostTests))};
    if (arguments.has("seed"))
        plan.seed = arguments.number("seed", 0, std::numeric_limits<std::uint64_t>::max());
    if (const auto sizes = formats::testSizesOf(kind); sizes && arguments.has("size"))
        plan.sizes = arguments.range("size", sizes->allowed);
    const std::optional<formats::ContestSystem> system = contestSystemIn(arguments);
    const Path folder = arguments.path("into");

    SearchRun run(session);
    Control control = run.control();
    control.onProgress = {}; // That of each small search would only flicker.
    const auto tests = formats::makeTests(kind, plan, Deadline(control));
    Outcome outcome = Outcome::Proved;
    if (!tests) {
        outcome = Outcome::Stopped;
        session.console.say(Message::tr("stopped: no tests were written"));
    } else if (std::ssize(*tests) < plan.count) {
        outcome = Outcome::Impossible;
        session.console.say(
            Message::tr("the limits allow only %n distinct input(s), so no tests were written",
                        nullptr, static_cast<int>(tests->size())));
    } else {
        try {
            formats::writeTests(folder, kind, *tests, system);
        } catch (const formats::FileError& error) {
            throw Failure(error.describe(formats::printable(folder)));
        }
    }

    if (arguments.has("json")) {
        JsonStream json(session.output.text());
        json.open('{');
        json.add("puzzle", games::keyOf(kind));
        json.add("tests", outcome == Outcome::Proved ? plan.count : 0);
        run.finish(json, outcome);
    }
    return outcome;
}

Outcome runGenerate(Session& session) {
    const Arguments& arguments = session.arguments;
    if (arguments.words().size() != 1)
        throw UsageError(Message::tr("name one puzzle, or one ID"));
    const QString word = arguments.words().front();
    const std::optional<games::Kind> kind = games::kindWithKey(word);
    arguments.requireWith("into", {"tests"});
    arguments.requireWith("as", {"tests"});
    if (kind && arguments.has("tests")) {
        arguments.allowOneOf({"tests", "level"});
        return writeTestSet(session, *kind);
    }
    const games::Wish wish =
        kind ? wishFromOptions(arguments, *kind) : games::Wish{idFromWord(arguments, word)};

    SearchRun run(session);
    const std::optional<games::Generated> made = grant(wish, run.deadline());
    if (!made) {
        session.console.say(Message::tr("stopped before %1 was made").arg(wish.first.text()));
        return Outcome::Stopped;
    }
    session.output.text() =
        formats::toJson(
            {.state = made->state, .mode = formats::Mode::Play, .puzzleId = made->id.text()})
            .toStdString();
    return Outcome::Proved;
}

} // namespace

Command generateCommand() {
    return {"generate",
            "size= level= seed= tests= into= as=", Message::tr(R"(Usage: gridwright-cli generate ID
       gridwright-cli generate PUZZLE [--size N] [--level easy|medium|hard] [--seed S]
       gridwright-cli generate PUZZLE --tests N --into FOLDER [--seed S] [--size A-B]
                               [--as testlib|kattis|cms]

Prints a puzzle as a .gridwright file. PUZZLE is flip, turrets or queens. The puzzle has one
solution, which the rules of its level reach with no guess. The file names its ID, which gives the
same puzzle on any computer. Without --seed, a random one is chosen among those that resist guessing.

With --tests, writes N distinct contest inputs and their outputs into FOLDER, as NAME.in and
NAME.out: edge cases first, and then from easy to hard. --size keeps each side from A to B.
--as writes the layout of that judge instead, with its checker.
)"),
            runGenerate};
}

} // namespace gridwright::cli
