#include "ui/files/session.h"

#include <QGuiApplication>

namespace gridwright::ui {

Session::Session(Shelf& shelf, PuzzleTabs& tabs, Messenger& messenger, Saver& saver)
    : shelf_(shelf), tabs_(tabs), messenger_(messenger), saver_(saver) {
    layoutDelay_.setInterval(std::chrono::milliseconds(500));
    layoutDelay_.setSingleShot(true);
    connect(&layoutDelay_, &QTimer::timeout, this, &Session::keepLayout);
    connect(&tabs, &QTabWidget::currentChanged, this, &Session::noteLayout);
    connect(&shelf.store, &Store::notice, &messenger, &Messenger::notice);
    connect(&shelf.store, &Store::withdrawn, &messenger, &Messenger::withdraw);
    const auto keepAll = [this] {
        leaveAll();
        shelf_.store.flush();
    };
    connect(&Termination::instance(), &Termination::imminent, this, [this, keepAll] {
        keepAll(); // SIGKILL may follow at any moment.
        finishAndLeaveAll();
        shelf_.store.flush();
    });
    // Windows and macOS ask before a log-out, which may yet be called off, and send no signal.
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, keepAll);
}

void Session::restore() {
    restoreLayout();
    restoreTabs(std::make_shared<Migration>(shelf_));
}

void Session::restoreLayout() {
    const preferences::Layout layout = preferences::layout();
    tabs_.window()->restoreGeometry(layout.geometry);
    // A start with no menus would puzzle.
    tabs_.window()->setWindowState(tabs_.window()->windowState() & ~Qt::WindowFullScreen);
    tabs_.setCurrentIndex(layout.tab);
}

void Session::restoreTabs(const std::shared_ptr<Migration>& migration) {
    struct Found {
        bool isReadable = false;
        Record::Wins wins{};
        std::vector<Entry> entries{};
    };
    restoring_.start(
        [&shelf = shelf_, migration](const std::stop_token& stop) {
            if (migration)
                migration->moveFilesIn(stop);
            Found found{shelf.store.read("SELECT 1", {}, stop).has_value(),
                        shelf.record.read(stop)};
            Games::forEach([&]<typename Game>(Game) {
                if (const std::optional<Entry> newest = shelf.entries.newest(kind<Game>, stop)) {
                    const Entry& entry = found.entries.emplace_back(takenUp(shelf, *newest, stop));
                    shelf.results.load(resultKeyOf(any::puzzleOf(entry.file.state)), stop);
                }
            });
            return found;
        },
        [this, migration](const Found& found) {
            for (const QString& message : migration ? migration->finish() : QStringList())
                messenger_.notice(message);
            if (migration && migration->hasLayout())
                restoreLayout();
            shelf_.record.take(found.wins);
            for (const Entry& entry : found.entries)
                tabs_.of(kindOf(entry.file.state)).keeper().resume(entry);
            if (!found.isReadable)
                QTimer::singleShot(std::chrono::seconds(1), this, [this] { restoreTabs(nullptr); });
        });
}

void Session::noteLayout() {
    layoutDelay_.start();
}

void Session::keepLayout() {
    layoutDelay_.stop();
    preferences::setLayout({tabs_.window()->saveGeometry(), tabs_.currentIndex()});
}

void Session::catchUp() {
    for (PuzzleTab* tab : tabs_.all())
        tab->keeper().keep();
    if (!tabs_.isActiveWindow())
        return;
    readingRecord_.start(
        [&shelf = shelf_](const std::stop_token& stop) { return shelf.record.read(stop); },
        [this](const Record::Wins& wins) { shelf_.record.take(wins); });
    for (PuzzleTab* tab : tabs_.all()) {
        tab->bench().checkFile();
        if (tab->bench().isPlayMode())
            tab->keeper().catchUp();
    }
}

void Session::leaveAll() {
    keepLayout();
    for (PuzzleTab* tab : tabs_.all())
        tab->keeper().leave();
}

void Session::finishAndLeaveAll() {
    restoring_.cancel();
    for (PuzzleTab* tab : tabs_.all())
        tab->bench().solver().finish();
    Job::finishAll();
    leaveAll();
}

bool Session::close() {
    for (PuzzleTab* tab : tabs_.all())
        if (!saver_.mayLeave(*tab))
            return false;
    finishAndLeaveAll();
    return awaited([this] { return shelf_.store.flush(); }) || !shelf_.store.holdsUnwrittenWork() ||
           messenger_.ask(tr("Your latest work could not be kept."),
                          tr("Closing now loses it. Save puts a puzzle in a file."),
                          {tr("Close Anyway")});
}

} // namespace gridwright::ui
