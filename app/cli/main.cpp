#include "cli/all_commands.h"
#include "command_line.h"
#include "fatal_errors.h"
#include "formats/file_error.h"
#include "games/wording.h"
#include "platform/process.h"

#include <QLocale>

#include <clocale>

namespace gridwright::cli {

namespace {

QString overview() {
    return Message::tr(R"(Usage: gridwright-cli COMMAND [FILE] [OPTION]...

Commands:
  flip      the fewest square inversions that make a picture
  turrets   the eight images of a panel, or its completions
  queens    every least placement of queens that covers a board
  merge     join the parts of a queens search
  generate  a puzzle that reasoning solves
  hint      the next deduction, in words
  grade     the number of solutions, and the level
  table     the fewest queens for a range of boards
  check     judge a program's output, as a contest's checker does
  judge     run a program on a test set, and judge each output
  verify    check a proof that fewer cannot do

No FILE, or -, reads standard input. COMMAND --help gives that command's options.
)");
}

QString commonHelp(const Command& command) {
    const QString options = Message::tr(R"(
Options of every command:
  --time-limit S   stop after S seconds; 0 is no limit
  --threads T      use T threads; 0, the default, uses every core
  --json           print one JSON object instead of the contest form
  -h, --help       print this help
  --version        print the version

Exit codes:
)");
    if (!command.exitCodes.isEmpty())
        return options + command.exitCodes;
    return options + Message::tr(R"(  0   answered, and proved
  1   nothing satisfies the constraints
  2   bad input or usage, or a failed write
  3   stopped by the time limit or Ctrl-C; the best found is printed
)");
}

Outcome refuseCommand(Session& session) {
    const QStringList words = session.arguments.words();
    throw UsageError(words.isEmpty()
                         ? Message::tr("name a command, such as flip, turrets or queens")
                         : Message::tr("%1 is not a command: name one, such as flip, turrets or "
                                       "queens, before any option")
                               .arg(formats::quoted(words.front())));
}

/// Takes the command's name out of the words. With no name, only --help and --version work.
Command takeCommand(QStringList& words) {
    for (const Command& command : allCommands()) {
        if (words.value(1) == QLatin1StringView(command.name)) {
            words.removeAt(1);
            return command;
        }
    }
    if (words.size() > 2 && !words[1].startsWith(u'-'))
        words.resize(2); // The options of a misspelt command are not what is wrong.
    return {"", "", overview(), refuseCommand};
}

using std::stop_token;

/// Turns Ctrl-C, or a polite kill, into a stop request. Another a second later ends the program.
stop_token stopOnSignals() {
    using Clock = std::chrono::steady_clock;
    const std::stop_source source;
    try {
        platform::catchSignals(
            {platform::Signal::Interrupt, platform::Signal::Terminate},
            [stop = source, first = Clock::time_point()](platform::Signal) mutable {
                if (stop.request_stop())
                    first = Clock::now();
                else if (Clock::now() - first > std::chrono::seconds(1))
                    std::_Exit(static_cast<int>(Exit::Stopped));
            });
    } catch (const std::system_error&) {
        throw Failure(Message::tr("too little memory, or too many threads, to start"));
    }
    return source.get_token();
}

Exit runCommand(const Command& command, const QStringList& words, Console& console) {
    const Arguments arguments(words, command.options);
    const auto timeLimit = arguments.timeLimit(0);
    const std::stop_token stop = stopOnSignals();
    console.setDeadline(Deadline({stop, timeLimit}));
    Output output(console);
    Session session{arguments, console, output, stop};

    Outcome outcome = Outcome::Proved;
    if (arguments.has("help") || arguments.has("h"))
        output.text() = (command.help + commonHelp(command)).toStdString();
    else if (arguments.has("version"))
        output.text() = "gridwright-cli " GRIDWRIGHT_VERSION "\n";
    else
        outcome = command.run(session);
    output.flush();

    if (session.exit)
        return *session.exit;
    if (outcome == Outcome::Proved)
        return Exit::Proved;
    return outcome == Outcome::Stopped ? Exit::Stopped : Exit::Impossible;
}

Exit run(QStringList words) {
    Console console;
    const Command command = takeCommand(words);
    try {
        return runCommand(command, words, console);
    } catch (const Interrupted&) {
        console.say(Message::tr("stopped while reading"));
        return Exit::Stopped;
    } catch (const Stalled& error) {
        console.say(error.what());
        return Exit::Stopped;
    } catch (const UsageError& error) {
        const QString help = QStringLiteral("gridwright-cli %1 --help").arg(command.name);
        console.say(Message::tr("%1\nTry '%2'.").arg(error.what(), help.simplified()));
    } catch (const std::bad_alloc&) {
        console.say(Message::tr("out of memory"));
    } catch (const std::exception& error) {
        console.say(error.what());
    }
    return command.onFailure;
}

} // namespace

} // namespace gridwright::cli

int main(int argc, char* argv[]) {
    gridwright::platform::prepareProcess();
    gridwright::explainShortages("gridwright-cli");
    const QCoreApplication application(argc, argv);
    // Programs read what this one prints, so it is the same in every locale.
    std::setlocale(LC_ALL, "C");
    QLocale::setDefault(QLocale::c());
    QCoreApplication::installTranslator(new gridwright::games::EnglishPlurals(qApp));
    return static_cast<int>(gridwright::cli::run(gridwright::undecodedWords(argc, argv)));
}
