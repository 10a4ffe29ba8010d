#include "command_line.h"
#include "fatal_errors.h"
#include "platform/process.h"
#include "ui/files/session.h"
#include "ui/model/preferences.h"
#include "ui/window/application.h"
#include "ui/window/language.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileOpenEvent>
#include <QMessageBox>
#include <QStandardPaths>

using namespace gridwright;
using namespace gridwright::ui;

namespace {

/// A command that runs out of memory is given up, and the window goes on.
class Application : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        try {
            return QApplication::notify(receiver, event);
        } catch (const std::bad_alloc&) {
            // If even the message fails, or comes again and again, there is no going on.
            if (isShort_.exchange(true))
                exitSaying("out of memory");
            QMetaObject::invokeMethod(this, &Application::tellOfShortage, Qt::QueuedConnection);
            return true;
        }
    }

    /// macOS names a file that was double-clicked in an event, and not on the command line.
    std::function<void(const Path&)> onFileOpen;

protected:
    bool event(QEvent* event) override {
        if (event->type() != QEvent::FileOpen || !onFileOpen)
            return QApplication::event(event);
        onFileOpen(formats::pathOf(static_cast<QFileOpenEvent*>(event)->file()));
        return true;
    }

private:
    void tellOfShortage() {
        QMessageBox::warning(activeWindow(), {},
                             QApplication::tr("There was not enough memory to finish that."));
        isShort_ = false;
    }

    std::atomic<bool> isShort_ = false;
};

/// Qt aborts when it cannot go on, as without a display.
void exitOnFatalMessages() {
    qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (type == QtFatalMsg)
                exitSaying(qPrintable(message));
            std::fprintf(stderr, "%s\n", qPrintable(qFormatLogMessage(type, context, message)));
        });
}

bool asksOnlyForText(std::span<char*> words) {
    for (const std::string_view word : words) {
        if (word == "--")
            break;
        if (word == "-h" || word == "--help" || word == "-v" || word == "--version")
            return true;
    }
    return false;
}

/// Exits after --help, --version or a wrong option.
QStringList filesAmong(const QStringList& words) {
    QCommandLineParser parser;
    parser.setApplicationDescription("A workbench for flip, turret and queen puzzles.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", "Puzzles to open.", "[FILE...]");
    if (!parser.parse(words))
        exitSaying(qPrintable(formats::printable(textOfWord(parser.errorText()))));
    parser.process(words);
    return parser.positionalArguments();
}

/// Returns whether the window is to open again.
bool runWindow(Application& application, const QStringList& files) {
    usePreferredLocale();
    Shelf shelf(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
    MainWindow window(shelf);
    window.show();
    QTimer::singleShot(0, &window, [&] {
        for (const QString& word : files)
            window.openFile(pathOfWord(word));
    });
    application.onFileOpen = [&](const Path& path) { window.openFile(path); };
    QApplication::exec();
    return window.reopens();
}

} // namespace

int main(int argc, char* argv[]) {
    platform::prepareProcess();
    explainShortages("gridwright");
    exitOnFatalMessages();
    QCoreApplication::setApplicationVersion(GRIDWRIGHT_VERSION);
    if (asksOnlyForText(std::span(argv, argc))) {
        const QCoreApplication withoutDisplay(argc, argv);
        filesAmong(undecodedWords(argc, argv));
    }
    Application application(argc, argv); // Takes Qt's own options out.
    setUpApplication();
    QStringList files = filesAmong(undecodedWords(argc, argv));
    Termination::instance().catchSignals();

    applyTheme(preferences::theme());
    followDesktopScheme();
    while (runWindow(application, files))
        files.clear();
    return 0; // On Windows, Qt renames this function.
}
