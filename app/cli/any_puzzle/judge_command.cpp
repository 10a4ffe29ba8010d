#include "cli/all_commands.h"
#include "cli/any_puzzle/contest_words.h"
#include "cli/any_puzzle/program_run.h"
#include "cli/frame/input.h"
#include "cli/frame/search_run.h"
#include "formats/contest_output.h"
#include "formats/file_name.h"
#include "formats/test_folder.h"

#include <QJsonArray>
#include <QJsonObject>

namespace gridwright::cli {
namespace {

constexpr int mostOutputMebibytes = 64;

struct TestReport {
    QLatin1StringView verdict; ///< Scripts read it, so it is fixed.
    QString fault{};
};

/// Nothing, if the program ran to a clean end.
std::optional<TestReport> reportOnEnding(const ProgramRun& run, const Control& limits) {
    using enum ProgramRun::Ending;
    if (run.ending == Finished)
        return std::nullopt;
    if (run.ending == Stopped)
        throw Interrupted();
    if (run.ending == OutOfTime)
        return TestReport{QLatin1StringView("too slow"),
                          Message::tr("The program was still running after %1 s.")
                              .arg(limits.timeLimit.value_or(run.time).count())};
    if (run.ending == OutOfRoom)
        return TestReport{keyOf(games::Ruling::Malformed),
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
    return TestReport{QLatin1StringView("crashed"), fault};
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
    return {keyOf(judgement.ruling()),
            judgement.faults().empty() ? QString() : judgement.account()};
} catch (const formats::FileError& error) {
    test.fail(error);
}

std::vector<formats::NamedPath> testsIn(const Path& folder) try {
    return formats::findTests(folder);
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
    const std::vector<formats::NamedPath> tests = testsIn(arguments.files()[1]);
    const Control limits{.stop = session.stop, .timeLimit = arguments.timeLimit(defaultSeconds)};
    session.console.setDeadline(Deadline({.stop = session.stop})); // The limit is each test's.
    SearchRun whole(session);
    whole.deadline();

    QJsonArray rows;
    qsizetype right = 0;
    Outcome outcome = Outcome::Proved;
    try {
        for (const auto& [name, path] : tests) {
            Input test(path, session);
            QByteArray input;
            formats::readUpTo(test.source(), std::numeric_limits<qsizetype>::max(), input);
            const ProgramRun run =
                runProgram(words.mid(2), input, limits, mostOutputMebibytes << 20);
            // Even after a crash, so that a test that cannot be judged is not the program's fault.
            const std::optional<TestReport> ending = reportOnEnding(run, limits);
            const TestReport judged =
                reportOnOutput(kind, test, input, ending ? QByteArray() : run.output, session);
            const TestReport report = ending.value_or(judged);
            right += report.verdict == keyOf(games::Ruling::Right) ? 1 : 0;

            const QString seconds = QString::number(run.time.count(), 'f', 3);
            if (arguments.has("json")) {
                rows << QJsonObject{
                    {"name", name},
                    {"verdict", report.verdict},
                    {"seconds", seconds.toDouble()},
                    {"fault", report.fault.isEmpty() ? QJsonValue() : report.fault}};
                continue;
            }
            const QStringList fields{name, report.verdict, seconds, report.fault};
            session.output.text() += fields.join(u'\t').toStdString() + '\n';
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
            .options = "",
            .help = Message::tr(
                R"(Usage: gridwright-cli judge PUZZLE FOLDER [OPTION]... -- COMMAND [ARGUMENT]...

Runs COMMAND on each test in FOLDER, with the test as its standard input, and judges what it
prints. A line for each test has, between tabs: its name, the verdict (right, wrong, malformed,
crashed or too slow), the seconds, and the first fault. The time limit is for each test, and is
10 seconds unless given. Output past 64 MiB is malformed. Any process that is left is ended.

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
