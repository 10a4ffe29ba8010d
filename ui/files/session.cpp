#include "ui/files/session.h"

#include "ui/files/migration.h"
#include "ui/model/preferences.h"

#include <QGuiApplication>

namespace gridwright::ui {

Session::Session(Shelf& shelf, PuzzleTabs& tabs, Messenger& messenger, Saver& saver)
    : shelf_(shelf), tabs_(tabs), messenger_(messenger), saver_(saver) {
    layoutDelay_.setInterval(std::chrono::milliseconds(500));
    layoutDelay_.setSingleShot(true);
    connect(&layoutDelay_, &QTimer::timeout, this, &Session::keepLayout);
    connect(&tabs, &QTabWidget::currentChanged, this, &Session::noteLayout);
    connect(&shelf, &Shelf::notice, &messenger, &Messenger::notice);
    connect(&Termination::instance(), &Termination::imminent, this, [this] {
        keepAll(); // SIGKILL may follow at any moment.
        finishAndKeepAll();
    });
    // Windows and macOS ask before a log-out, which may yet be called off, and send no signal.
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &Session::keepAll);
}

void Session::restore() {
    for (const QString& message : moveOldDataIn(shelf_))
        messenger_.notice(message);
    for (PuzzleTab* tab : tabs_.all()) {
        if (std::optional<Entry> entry = shelf_.newest(tab->bench().kind())) {
            tab->bench().takeUp({}, std::move(*entry));
            tab->bench().document().history().clear();
        }
    }
    const preferences::Layout layout = preferences::layout();
    tabs_.window()->restoreGeometry(layout.geometry);
    tabs_.setCurrentIndex(layout.tab);
}

void Session::noteLayout() {
    layoutDelay_.start();
}

void Session::keepLayout() {
    layoutDelay_.stop();
    preferences::setLayout({tabs_.window()->saveGeometry(), tabs_.currentIndex()});
}

void Session::catchUp() {
    for (PuzzleTab* tab : tabs_.all()) {
        if (tabs_.isActiveWindow() && tab->bench().isPlayMode())
            tab->keeper().catchUp();
        else
            tab->keeper().keep();
    }
}

bool Session::keepAll() {
    keepLayout();
    for (PuzzleTab* tab : tabs_.all())
        tab->keeper().keep();
    return shelf_.flush() || !shelf_.holdsUnwrittenWork();
}

bool Session::finishAndKeepAll() {
    for (PuzzleTab* tab : tabs_.all())
        tab->bench().solver().finish();
    Job::finishAll();
    return keepAll();
}

bool Session::close() {
    for (PuzzleTab* tab : tabs_.all())
        if (!saver_.mayLeave(*tab))
            return false;
    return finishAndKeepAll() ||
           messenger_.ask(tr("Your latest work could not be kept."),
                          tr("Closing now loses it. Save puts a puzzle in a file."),
                          {tr("Close Anyway")});
}

} // namespace gridwright::ui
