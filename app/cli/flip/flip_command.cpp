#include "cli/all_commands.h"
#include "cli/frame/input.h"
#include "cli/frame/proof_option.h"
#include "cli/frame/search_run.h"
#include "formats/flip/flip_form.h"
#include "formats/json/json_form.h"
#include "formats/writer.h"

namespace gridwright::cli {

namespace {

Outcome runFlip(Session& session) {
    constexpr double defaultSeconds = 10;
    SearchRun run(session, defaultSeconds);
    ProofOption proof(session);
    const auto [picture, given] = std::get<games::FlipPuzzle>(games::any::puzzleOf(
        Input(session.arguments.file(), session).readState(games::kind<games::FlipGame>)));
    if (!given.empty())
        session.console.say(
            Message::tr("the given moves are left out: this answers the picture alone"));
    const flip::Result result = flip::solve(picture, run.control());
    run.stopClock();

    if (session.arguments.has("json")) {
        JsonStream json(session.output.text());
        json.open('{');
        json.add("puzzle", "flip");
        json.add("side", picture.side());
        json.add("moves", formats::jsonOf(result.moves));
        json.add("lowerBound", result.lowerBound);
        run.finish(json, result.outcome);
    } else {
        formats::appendMoves(session.output.text(), result.moves);
    }
    session.output.flush();
    if (result.outcome == Outcome::Stopped)
        session.console.say(Message::tr("stopped: %n move(s) found; at least %1 are needed",
                                        nullptr, static_cast<int>(result.moves.size()))
                                .arg(result.lowerBound));
    return proof.write(run, games::FlipState{picture}, result.outcome, result.moves.size());
}

} // namespace

Command flipCommand() {
    return {"flip", "proof=", Message::tr(R"(Usage: gridwright-cli flip [FILE] [OPTION]...

Reads N and then N rows of . (white) and # (black). Prints the fewest moves that make the
picture: their number, then "row column side" for each, counted from 1.
The time limit is 10 seconds unless given.

  --proof PROOF    also write a proof that fewer cannot do, for "verify"
)"),
            runFlip};
}

} // namespace gridwright::cli
