#include "cli/all_commands.h"
#include "cli/any_puzzle/contest_words.h"
#include "cli/any_puzzle/program_run.h"
#include "cli/frame/input.h"
#include "cli/frame/search_run.h"
#include "formats/contest_output.h"
#include "formats/file_name.h"
#include "formats/test_report.h"

#include <QJsonArray>
#include <QJsonObject>

#include <cmath>

namespace gridwright::cli {
namespace {

constexpr int mostOutputMebibytes = 64;

using formats::TestReport;
using formats::TestVerdict;

/// Nothing, if the program ran to a clean end.
std::optional<TestReport> reportOnEnding(const ProgramRun& run, const Control& limits) {
    using enum ProgramRun::Ending;
    if (run.ending == Finished)
        return std::nullopt;
    if (run.ending == Stopped)
        throw Interrupted();
    if (run.ending == OutOfTime)
        return TestReport{TestVerdict::TooSlow,
                          Message::tr("The program was still running after %1 s.")
                              .arg(limits.timeLimit.value_or(run.time).count())};
    if (run.ending == OutOfRoom)
        return TestReport{TestVerdict::Malformed,
                          Message::tr("The program printed more than %1 MiB, and was ended.")
                              .arg(mostOutputMebibytes)};
    QString fault = (run.ending == Killed ? Message::tr("The program was killed by signal %1.")
                                          : Message::tr("The program ended with exit code %1."))
                        .arg(run.code);
    if (run.code < 0) // Windows has no signals, and lists its faults in hexadecimal.
        fault = Message::tr("The program was ended by exception 0x%1.")
                    .arg(QString::number(static_cast<quint32>(run.code), 16).toUpper());
    if (!run.lastError.isEmpty())
        fault += u' ' + Message::tr("Its last message was: %1").arg(run.lastError);
    return TestReport{TestVerdict::Crashed, fault};
}

/// A test that cannot be judged is a fault of the set, and throws.
TestReport reportOnOutput(games::Kind kind, const Input& test, const QByteArray& input,
                          const QByteArray& output, const Session& session) try {
    const games::Judgement judgement = formats::judge(
        kind, formats::sourceOf(input), formats::sourceOf(output),
        {Deadline({session.stop, formats::usualCheckingTime, session.arguments.threads()})});
    if (session.stop.stop_requested())
        throw Interrupted();
    if (judgement.ruling() == games::Ruling::Undecided)
        throw formats::FileError(judgement.summary());
    return {static_cast<TestVerdict>(judgement.ruling()),
            judgement.faults().empty() ? QString() : judgement.account()};
} catch (const formats::FileError& error) {
    test.fail(error);
}

/// Names the folder if the work fails.
auto inFolder(const Path& folder, const auto& work) try {
    return work(folder);
} catch (const formats::FileError& error) {
    throw Failure(error.describe(formats::printable(folder)));
}

Outcome runJudge(Session& session) {
    constexpr double defaultSeconds = 10;
    const Arguments& arguments = session.arguments;
    const QStringList words = arguments.words();
    if (words.size() < 3)
        throw UsageError(Message::tr("give a puzzle, a folder of tests, and after -- a command"));
    const games::Kind kind = kindNamed(words[0]);
    const std::vector<formats::NamedPath> tests =
        inFolder(arguments.files()[1], formats::findTests);
    const auto keep = [&](const auto& work) {
        if (arguments.has("keep"))
            inFolder(arguments.path("keep"), work);
    };
    const Control limits{.stop = session.stop, .timeLimit = arguments.timeLimit(defaultSeconds)};
    keep([&](const Path& folder) { formats::prepareToKeep(folder, tests); });
    session.console.setDeadline(Deadline({.stop = session.stop})); // The limit is each test's.
    SearchRun whole(session);
    whole.deadline();

    QJsonArray rows;
    qsizetype right = 0;
    Outcome outcome = Outcome::Proved;
    try {
        for (const formats::NamedPath& named : tests) {
            Input test(named.path, session);
            QByteArray input;
            formats::readUpTo(test.source(), std::numeric_limits<qsizetype>::max(), input);
            const ProgramRun run =
                runProgram(words.mid(2), input, limits, mostOutputMebibytes << 20);
            // Even after a crash, so that a test that cannot be judged is not the program's fault.
            const std::optional<TestReport> ending = reportOnEnding(run, limits);
            const TestReport judged =
                reportOnOutput(kind, test, input, ending ? QByteArray() : run.output, session);
            TestReport report = ending.value_or(judged);
            report.seconds = std::round(1000 * run.time.count()) / 1000;
            right += report.verdict == TestVerdict::Right ? 1 : 0;
            keep([&](const Path& folder) {
                formats::keepRun(folder, named.name, run.output, report);
            });
            if (arguments.has("json")) {
                rows << QJsonObject{
                    {"name", named.name},
                    {"verdict", keyOf(report.verdict)},
                    {"seconds", report.seconds},
                    {"fault", report.fault.isEmpty() ? QJsonValue() : report.fault}};
                continue;
            }
            session.output.text() += report.line(named.name).toStdString();
            session.output.flush();
        }
    } catch (const Interrupted&) {
        session.console.say(Message::tr("stopped before the last test"));
        outcome = Outcome::Stopped;
    }

    if (arguments.has("json")) {
        JsonStream json(session.output.text());
        json.open('{');
        json.add("puzzle", words[0]);
        json.add("right", right);
        json.add("tests", rows);
        whole.finish(json, outcome);
    }
    return outcome == Outcome::Proved && right < std::ssize(tests) ? Outcome::Impossible : outcome;
}

} // namespace

Command judgeCommand() {
    return {.name = "judge",
            .options = "keep=",
            .help = Message::tr(
                R"(Usage: gridwright-cli judge PUZZLE FOLDER [OPTION]... -- COMMAND [ARGUMENT]...

Runs COMMAND on each test in FOLDER, with the test as its standard input, and judges what it
prints. A line for each test has, between tabs: its name, the verdict (right, wrong, malformed,
crashed or too slow), the seconds, and the first fault. The time limit is for each test, and is
10 seconds unless given. Output past 64 MiB is malformed. Any process that is left is ended.

  --keep OUTPUTS   also write each output and verdict into that folder, for Check a Class

This is no sandbox: the program can do all that you can. Run only programs that you trust.
)"),
            .run = runJudge,
            .exitCodes = Message::tr(R"(  0   every output is right
  1   some output is not
  2   bad usage, a command that cannot be run, or a test that cannot be judged
  3   stopped by Ctrl-C
)")};
}

} // namespace gridwright::cli
