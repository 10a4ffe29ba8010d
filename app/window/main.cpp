#include "ui/window/application.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace gridwright::ui;

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    setUpApplication();

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::tr("A workbench for flip, turret and queen puzzles."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", QApplication::tr("Puzzles to open."), "[FILE...]");
    parser.process(application);

    applyTheme(preferences::theme());
    // There is more than one slot only if several windows were open in a crash.
    std::vector<std::unique_ptr<MainWindow>> windows;
    for (std::unique_ptr<SessionSlot>& slot : SessionSlot::claim())
        windows.emplace_back(std::make_unique<MainWindow>(std::move(slot)))->show();
    QTimer::singleShot(0, windows.front().get(), [&] {
        for (const QString& path : parser.positionalArguments())
            windows.front()->openFile(path);
    });
    return QApplication::exec();
}
