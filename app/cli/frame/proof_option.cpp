#include "cli/frame/proof_option.h"

#include "formats/file_name.h"
#include "formats/proofs/proof_writer.h"
#include "games/any_game.h"
#include "games/wording.h"

namespace gridwright::cli {

ProofOption::ProofOption(Session& session) : session_(session) {
    const Arguments& arguments = session.arguments;
    if (!arguments.has("proof"))
        return;
    path_ = arguments.path("proof");
    if (path_.empty() || path_ == "-")
        Arguments::refuse("proof", arguments.value("proof"), Message::tr("the name of a file"));
    for (const Path& input : arguments.files())
        if (formats::isSameFile(input, path_))
            Arguments::refuse("proof", arguments.value("proof"),
                              Message::tr("a file other than the puzzle's"));
    if (arguments.has("checkpoint") && formats::isSameFile(arguments.path("checkpoint"), path_))
        Arguments::refuse("proof", arguments.value("proof"),
                          Message::tr("a file other than the checkpoint"));
    try {
        const formats::AtomicFile trial(path_);
    } catch (const formats::FileError& error) {
        throw Failure(error.describe(formats::printable(path_)));
    }
}

Outcome ProofOption::write(SearchRun& run, const games::AnyState& state, Outcome outcome,
                           std::optional<std::size_t> fewest) {
    if (!isWanted())
        return outcome;
    session_.output.flush();
    if (std::exchange(isUsed_, true))
        throw Failure(Message::tr("--proof takes one puzzle, and the input has more"));
    if (outcome == Outcome::Stopped || (outcome == Outcome::Proved && !fewest)) {
        session_.console.say(outcome == Outcome::Stopped
                                 ? Message::tr("no proof was written: the search did not finish")
                                 : Message::tr("no proof was written: the puzzle has an answer"));
        return outcome;
    }

    const std::optional<int> needed = outcome == Outcome::Proved ? fewest : std::nullopt;
    const games::proofs::Problem problem = games::any::problemOf(state, needed);
    Control control = run.control();
    control.onProgress = [this](const Progress& progress) {
        if (session_.console.isTerminal())
            session_.console.showProgress(Message::tr("writing the proof: %1 case(s)", nullptr,
                                                      games::pluralOf(progress.found))
                                              .arg(games::grouped(progress.found)));
    };
    try {
        formats::AtomicFile file(path_);
        if (formats::writeProof(file, problem, control) == Outcome::Proved)
            return outcome;
    } catch (const formats::FileError& error) {
        throw Failure(error.describe(formats::printable(path_)));
    }
    session_.console.say(Message::tr("stopped: the result is proved, but its proof file was not "
                                     "finished, and none was written"));
    return Outcome::Stopped;
}

} // namespace gridwright::cli
