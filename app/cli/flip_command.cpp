#include "cli/input.h"
#include "cli/search_run.h"
#include "format/json/json_values.h"
#include "format/writer.h"

namespace gridwright::cli {

namespace {

Outcome runFlip(Session& session) {
    constexpr double defaultSeconds = 10;
    SearchRun run(session, defaultSeconds);
    const flip::Picture picture =
        std::get<format::FlipSheet>(
            Input(session.arguments.file(), session).readSheet(format::Kind::Flip))
            .picture;
    const flip::Result result = flip::solve(picture, run.control());
    run.stopClock();

    if (session.arguments.has("json")) {
        JsonStream json(session.output.text());
        json.open('{');
        json.add("puzzle", "flip");
        json.add("side", picture.side());
        json.add("moves", format::jsonOf(result.moves));
        json.add("lowerBound", result.lowerBound);
        run.finish(json, result.outcome);
    } else {
        format::appendMoves(session.output.text(), result.moves);
    }
    session.output.flush();
    if (result.outcome == Outcome::Stopped)
        session.console.say(Message::tr("stopped: %1 moves found; at least %2 are needed")
                                .arg(result.moves.size())
                                .arg(result.lowerBound));
    return result.outcome;
}

} // namespace

Command flipCommand() {
    return {"flip", "", Message::tr(R"(Usage: gridwright-cli flip [FILE] [OPTION]...

Reads N and then N rows of . (white) and # (black). Prints the fewest moves that make the
picture: their number, then "row column side" for each, counted from 1.
The time limit is 10 seconds unless given.
)"),
            runFlip};
}

} // namespace gridwright::cli
