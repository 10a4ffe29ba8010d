#include "cli/test_set_option.h"

#include "cli/search_run.h"
#include "formats/file_error.h"
#include "formats/file_name.h"
#include "formats/test_files.h"

#include <limits>

namespace gridwright::cli {

Outcome writeTestSet(Session& session, games::Kind kind) {
    const Arguments& arguments = session.arguments;
    arguments.requireWith("tests", {"into"});
    games::TestPlan plan{
        static_cast<int>(arguments.number("tests", 1, games::TestPlan::mostTests))};
    if (arguments.has("seed"))
        plan.seed = arguments.number("seed", 0, std::numeric_limits<std::uint64_t>::max());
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
        session.console.say(Message::tr("only %1 distinct inputs keep to the contest's limits, so "
                                        "no tests were written")
                                .arg(tests->size()));
    } else {
        try {
            formats::writeTests(folder, *tests);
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

} // namespace gridwright::cli
