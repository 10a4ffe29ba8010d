#include "formats/file_name.h"
#include "last_words.h"
#include "ui/files/termination.h"
#include "ui/look/desktop_scheme.h"
#include "ui/model/preferences.h"
#include "ui/window/application.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>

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

private:
    void tellOfShortage() {
        QMessageBox::warning(activeWindow(), {},
                             QApplication::tr("There was not enough memory to finish that."));
        isShort_ = false;
    }

    std::atomic<bool> isShort_ = false;
};

/// Qt aborts when it cannot go on, as without a display, and waits for ever for a thread of its own
/// that could not start.
void exitOnFatalMessages() {
    qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (type == QtFatalMsg)
                exitSaying(qPrintable(message));
            if (message.startsWith(u"QThread::start: Thread creation error"))
                exitSaying("too little memory, or too many threads, to go on");
            std::fprintf(stderr, "%s\n", qPrintable(qFormatLogMessage(type, context, message)));
        });
}

QStringList wordsOf(int argc, char** argv) {
    QStringList words;
    for (int index = 0; index < argc; ++index)
        words << formats::pathFrom(argv[index]);
    return words;
}

bool asksOnlyForText(const QStringList& words) {
    const QStringList options = words.mid(0, words.indexOf("--"));
    return std::ranges::any_of(QStringList{"-h", "--help", "--help-all", "-v", "--version"},
                               [&](const QString& option) { return options.contains(option); });
}

/// Exits after --help, --version or a wrong option.
QStringList filesAmong(const QStringList& words) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::tr("A workbench for flip, turret and queen puzzles."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", QApplication::tr("Puzzles to open."), "[FILE...]");
    if (!parser.parse(words))
        exitSaying(qPrintable(formats::printable(parser.errorText())));
    parser.process(words);
    return parser.positionalArguments();
}

} // namespace

int main(int argc, char* argv[]) {
    explainShortages();
    exitOnFatalMessages();
    if (asksOnlyForText(wordsOf(argc, argv))) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
    }
    const Application application(argc, argv); // Takes Qt's own options out.
    setUpApplication();
    const QStringList files = filesAmong(wordsOf(argc, argv));
    Termination::instance().catchSignals();

    applyTheme(preferences::theme());
    const DesktopScheme desktopScheme;
    // There is more than one slot only if several windows were open in a crash.
    std::vector<std::unique_ptr<MainWindow>> windows;
    for (std::unique_ptr<SessionSlot>& slot : SessionSlot::claim())
        windows.emplace_back(std::make_unique<MainWindow>(std::move(slot)))->show();
    QTimer::singleShot(0, windows.front().get(), [&] {
        for (const QString& path : files)
            windows.front()->openFile(path);
    });
    return QApplication::exec();
}
