#include "cli/all_commands.h"
#include "cli/any_puzzle/contest_words.h"
#include "cli/frame/input.h"
#include "cli/frame/search_run.h"
#include "formats/atomic_file.h"
#include "formats/contest_output.h"
#include "formats/file_name.h"
#include "formats/text/output_words.h"

#include <QRegularExpression>

namespace gridwright::cli {

namespace {

using games::Judgement;
using games::Ruling;

/// What a contest system's arguments say.
struct Call {
    games::Kind kind;
    Path input;
    Path output;
    std::optional<Path> report{};
};

Call readCall(const Arguments& arguments, ContestSystem system) {
    const std::vector<Path> files = arguments.files();
    const auto requireFiles = [&](std::size_t least, std::size_t most, const QString& usage) {
        if (files.size() < least || files.size() > most)
            throw UsageError(usage);
        return kindNamed(arguments.words().front());
    };
    if (system == ContestSystem::Kattis) // A problem's own flags may follow.
        return {requireFiles(
                    4, files.size(),
                    Message::tr("give a puzzle, an input, an answer and a folder for feedback")),
                files[1], "-", files[3] / "judgemessage.txt"};
    if (system == ContestSystem::Cms)
        return {requireFiles(4, 4, Message::tr("give a puzzle, an input, an answer and an output")),
                files[1], files[3]};
    return {requireFiles(3, 5, Message::tr("give a puzzle, an input and an output")), files[1],
            files[2], files.size() == 5 ? std::optional(files[4]) : std::nullopt};
}

Judgement judgeFiles(const Call& call, Session& session, SearchRun& run) {
    if (call.input == "-" && call.output == "-")
        throw UsageError(Message::tr("only one of the files can be standard input"));
    Judgement judgement;
    try {
        Input input(call.input, session);
        std::optional<Input> output;
        // A program that wrote no file is at fault, and the checker is not.
        const auto readOutput = [&] {
            try {
                return (output ? *output : output.emplace(call.output, session)).read();
            } catch (const Failure& failure) {
                throw formats::MalformedOutput{0, failure.what()};
            }
        };
        try {
            return formats::judge(call.kind, input.source(), readOutput, {run.deadline()});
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
    json.add("verdict", keyOf(judgement.ruling()));
    json.add("summary", judgement.summary());
    json.open('[', "faults");
    std::map<std::size_t, int> causeOf;
    int causes = 0;
    for (const Judgement::Cause& cause : judgement.causes()) {
        ++causes;
        for (const std::size_t fault : cause)
            causeOf[fault] = causes;
    }
    for (const auto& [index, cause] : causeOf) {
        const games::Fault& fault = judgement.faults()[index];
        json.open('{');
        json.add("kind", fault.kind);
        json.add("line", fault.line > 0 ? QJsonValue(fault.line) : QJsonValue());
        json.add("text", fault.text);
        json.add("cause", cause);
        json.close();
    }
    json.close();
    run.finish(json, judgement.ruling() == Ruling::Undecided ? Outcome::Stopped : Outcome::Proved);
}

void writeReport(const Path& path, const Judgement& judgement, bool isXml) try {
    constexpr std::array outcomes{"accepted", "wrong-answer", "presentation-error", "fail"};
    QString text = formats::printable(judgement.account());
    if (isXml)
        text = QStringLiteral(
                   R"(<?xml version="1.0" encoding="UTF-8"?><result outcome = "%1">%2</result>)")
                   .arg(outcomes.at(static_cast<std::size_t>(judgement.ruling())),
                        text.toHtmlEscaped());
    formats::saveBytes(path, text.toUtf8() + '\n');
} catch (const formats::FileError& error) {
    throw Failure(error.describe(formats::printable(path)));
}

/// CMS shows the first line to the contestant, so the fault, which may give the answer away, goes
/// to its staff alone. It refuses a message with a character from U+007F to U+00BF.
void tellCms(Session& session, const Judgement& judgement) {
    static const QRegularExpression refused(R"([\x{7f}-\x{bf}])");
    const bool isRight = judgement.ruling() == Ruling::Right;
    const QString message =
        QStringLiteral("translate:%1\nADMIN_MESSAGE: %2\n")
            .arg(isRight ? "success" : "wrong",
                 formats::printable(judgement.account()).replace(u'°', u'˚').replace(refused, "?"));
    session.output.text() = isRight ? "1.0\n" : "0.0\n";
    session.console.write(platform::File(platform::File::Standard::Error), message.toStdString());
}

Exit exitFor(Ruling ruling, ContestSystem system) {
    constexpr Exit kattisAccepts{42};
    constexpr Exit kattisRejects{43};
    if (system == ContestSystem::Testlib || ruling == Ruling::Undecided)
        return static_cast<Exit>(ruling);
    if (system == ContestSystem::Cms)
        return Exit::Proved;
    return ruling == Ruling::Right ? kattisAccepts : kattisRejects;
}

Outcome runCheck(Session& session) {
    const Arguments& arguments = session.arguments;
    const ContestSystem system = contestSystemIn(arguments).value_or(ContestSystem::Testlib);
    if (system == ContestSystem::Cms)
        arguments.allowOneOf({"as", "json"});
    const Call call = readCall(arguments, system);
    SearchRun run(session, formats::usualCheckingTime.count());
    const Judgement judgement = judgeFiles(call, session, run);
    run.stopClock();

    if (call.report)
        writeReport(*call.report, judgement, arguments.has("appes") || arguments.has("APPES"));
    if (arguments.has("json"))
        printJson(session, run, judgement);
    else if (system != ContestSystem::Cms)
        session.output.text() =
            (keyOf(judgement.ruling()) + ": " + judgement.account() + '\n').toStdString();
    else if (judgement.ruling() == Ruling::Undecided)
        throw Failure(judgement.account());
    else
        tellCms(session, judgement);
    session.exit = exitFor(judgement.ruling(), system);
    return Outcome::Proved;
}

} // namespace

Command checkCommand() {
    return {.name = "check",
            .options = "as= appes APPES testset= group=",
            .help = Message::tr(
                R"(Usage: gridwright-cli check PUZZLE INPUT OUTPUT [ANSWER [REPORT [-appes]]]
       gridwright-cli check --as kattis PUZZLE INPUT ANSWER FEEDBACK_FOLDER < OUTPUT
       gridwright-cli check --as cms PUZZLE INPUT ANSWER OUTPUT

Judges a program's OUTPUT for INPUT as a contest's checker does, and prints one line: the
verdict and the first fault. PUZZLE is flip, turrets or queens. Each move, image or placement
needs a line of its own, with any spacing. Moves and placements may come in any order. ANSWER is
not read. The time limit is 60 seconds unless given.

The first form is testlib's: it also writes the fault to REPORT, as XML with -appes, and accepts
--testset and --group. For Kattis the exit code is 42 if right and 43 if not. For CMS it prints
1.0 or 0.0, and the exit code is 0. For both, it is 3 if the output cannot be judged.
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
