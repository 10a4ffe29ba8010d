#include "cli/commands.h"
#include "cli/interrupts.h"
#include "format/message.h"

namespace gridwright::cli {

namespace {

QString overview() {
    return Message::tr(R"(Usage: gridwright-cli COMMAND [FILE] [OPTION]...

Commands:
  flip      the fewest square inversions that make a picture
  turrets   the eight images of a panel, or its completions
  queens    every least placement of queens that covers a board
  merge     join the parts of a queens search

No FILE, or -, reads standard input. COMMAND --help gives that command's options.
)");
}

QString commonHelp() {
    return Message::tr(R"(
Options of every command:
  --time-limit S   stop after S seconds; 0 is no limit
  --threads T      use T threads; 0, the default, uses every core
  --json           print one JSON object instead of the contest form
  -h, --help       print this help
  --version        print the version

Exit codes:
  0   answered, and proved
  1   nothing satisfies the constraints
  2   bad input or usage, or a failed write
  3   stopped by the time limit or Ctrl-C; the best found is printed
)");
}

Outcome refuseCommand(Session& session) {
    const QStringList words = session.arguments.files();
    throw UsageError(words.isEmpty() ? Message::tr("name a command: flip, turrets, queens or merge")
                                     : Message::tr("%1 is not a command: use flip, turrets, queens "
                                                   "or merge, before any option")
                                           .arg(format::quoted(words.front())));
}

/// Takes the command's name out of the words. With no name, only --help and --version work.
Command takeCommand(QStringList& words) {
    for (const Command& command :
         {flipCommand(), turretsCommand(), queensCommand(), mergeCommand()}) {
        if (words.value(1) == QLatin1StringView(command.name)) {
            words.removeAt(1);
            return command;
        }
    }
    if (words.size() > 2 && !words[1].startsWith(u'-'))
        words.resize(2); // The options of a misspelt command are not what is wrong.
    return {"", "", overview(), refuseCommand};
}

Exit runCommand(const Command& command, const QStringList& words, Console& console) {
    const Arguments arguments(words, command.options);
    const Interrupts interrupts;
    Output output(console);
    Session session{arguments, console, output, interrupts.token()};

    Outcome outcome = Outcome::Proved;
    if (arguments.has("help"))
        output.text() = (command.help + commonHelp()).toStdString();
    else if (arguments.has("version"))
        output.text() = "gridwright-cli " GRIDWRIGHT_VERSION "\n";
    else
        outcome = command.run(session);
    output.flush();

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
    } catch (const UsageError& error) {
        const QString help = QStringLiteral("gridwright-cli %1 --help").arg(command.name);
        console.say(Message::tr("%1\nTry '%2'.").arg(error.what(), help.simplified()));
    } catch (const std::bad_alloc&) {
        console.say(Message::tr("out of memory"));
    } catch (const std::exception& error) {
        console.say(error.what());
    }
    return Exit::Failed;
}

} // namespace

} // namespace gridwright::cli

int main(int argc, char* argv[]) {
    QStringList words;
    for (int index = 0; index < argc; ++index)
        words << QString::fromLocal8Bit(argv[index]);
    return static_cast<int>(gridwright::cli::run(words));
}
