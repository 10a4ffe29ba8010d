#include "cli/all_commands.h"
#include "cli/frame/input.h"
#include "cli/frame/search_run.h"
#include "formats/contest_output.h"
#include "formats/file_error.h"
#include "formats/text/output_words.h"

namespace gridwright::cli {

using games::Kind;

namespace {

using games::Judgement;
using games::Ruling;

/// The verdicts' names, in the order of their exit codes. Scripts read them, so they are fixed.
constexpr std::array rulingNames{"right", "wrong", "malformed", "cannot judge"};

Kind readKind(const QStringList& words) {
    if (words.size() < 3 || words.size() > 4)
        throw UsageError(Message::tr("give a puzzle, an input and an output"));
    if (words[1] == u"-" && words[2] == u"-")
        throw UsageError(Message::tr("only one of the files can be standard input"));
    if (const std::optional<games::Kind> kind = games::kindWithKey(words[0]))
        return *kind;
    throw UsageError(Message::tr("%1 is not a puzzle: use one of %2")
                         .arg(formats::quoted(words[0]), games::allKeys().join(", ")));
}

Judgement judgeFiles(Session& session, SearchRun& run) {
    const games::Kind kind = readKind(session.arguments.words());
    const std::vector<Path> files = session.arguments.files();
    Judgement judgement;
    try {
        Input input(files[1], session);
        std::optional<Input> output;
        // A program that wrote no file is at fault, and the checker is not.
        const auto readOutput = [&] {
            try {
                return (output ? *output : output.emplace(files[2], session)).read();
            } catch (const Failure& failure) {
                throw formats::MalformedOutput{0, failure.what()};
            }
        };
        try {
            return formats::judge(kind, input.source(), readOutput, {run.deadline()});
        } catch (const formats::FileError& error) {
            input.fail(error);
        }
    } catch (const Failure& failure) {
        judgement.setSummary(failure.what());
    } catch (const Interrupted&) {
        judgement.setSummary(Message::tr("Judging was stopped."));
    }
    return judgement;
}

void printJson(Session& session, const SearchRun& run, const Judgement& judgement) {
    JsonStream json(session.output.text());
    json.open('{');
    json.add("puzzle", session.arguments.words().front());
    json.add("verdict", rulingNames[static_cast<int>(judgement.ruling())]);
    json.add("summary", judgement.summary());
    json.open('[', "faults");
    for (const games::Fault& fault : judgement.faults()) {
        json.open('{');
        json.add("kind", fault.kind);
        json.add("line", fault.line > 0 ? QJsonValue(fault.line) : QJsonValue());
        json.add("text", fault.text);
        json.close();
    }
    json.close();
    run.finish(json, judgement.ruling() == Ruling::Undecided ? Outcome::Stopped : Outcome::Proved);
}

void printLine(Session& session, const Judgement& judgement) {
    QStringList sentences;
    if (!judgement.faults().empty())
        sentences << Judgement::describe(judgement.faults().front());
    if (!judgement.summary().isEmpty() && judgement.ruling() != Ruling::Malformed)
        sentences << judgement.summary();
    session.output.text() = rulingNames[static_cast<int>(judgement.ruling())] + std::string(": ") +
                            sentences.join(u' ').simplified().toStdString() + '\n';
}

Outcome runCheck(Session& session) {
    constexpr double defaultSeconds = 60;
    SearchRun run(session, defaultSeconds);
    const Judgement judgement = judgeFiles(session, run);
    run.stopClock();
    if (session.arguments.has("json"))
        printJson(session, run, judgement);
    else
        printLine(session, judgement);
    session.exit = static_cast<Exit>(judgement.ruling());
    return Outcome::Proved;
}

} // namespace

Command checkCommand() {
    return {.name = "check",
            .options = "",
            .help =
                Message::tr(R"(Usage: gridwright-cli check PUZZLE INPUT OUTPUT [ANSWER] [OPTION]...

Judges a program's OUTPUT for INPUT as a contest's checker does, and prints one line: the
verdict and the first fault. PUZZLE is flip, turrets or queens. Any spacing is accepted, and so
is any fewest Flip answer. ANSWER is not read. The time limit is 60 seconds unless given.
)"),
            .run = runCheck,
            .exitCodes = Message::tr(R"(  0   right, and proved so
  1   wrong
  2   the output is malformed or missing
  3   cannot judge: bad input or usage, or stopped by the time limit or Ctrl-C
)"),
            .onFailure = static_cast<Exit>(Ruling::Undecided)};
}

} // namespace gridwright::cli
