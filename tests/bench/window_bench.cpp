// Times the window: its start, its frames, its longest stall in a search, and its rest.
// It uses the display if there is one, and otherwise draws off screen.

#include "formats/atomic_file.h"
#include "formats/file_name.h"
#include "formats/writer.h"
#include "ui/library/library.h"
#include "ui/window/application.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QProcess>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QTemporaryDir>

#include <cmath>
#include <cstdio>
#include <ctime>
#include <fstream>

using namespace gridwright;
using namespace gridwright::ui;

namespace {

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

double quantile(std::vector<double> samples, double share) {
    std::ranges::sort(samples);
    return samples[static_cast<std::size_t>(share * static_cast<double>(samples.size() - 1))];
}

void report(const QString& what, double value, const char* unit, double target) {
    std::printf("| %s | %.1f %s | %g %s | %s |\n", qPrintable(what), value, unit, target, unit,
                value <= target ? "met" : "MISSED");
    std::fflush(stdout);
}

void runFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Says when the board has been painted for the first time.
class FirstPaint : public QObject {
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint)
            QTimer::singleShot(0, [] {
                std::puts("painted");
                std::fflush(stdout);
                QApplication::exit();
            });
        return false;
    }
};

void timeStart(const QString& with) {
    std::vector<double> times;
    for (int run = 0; run < 9; ++run) {
        QProcess child;
        times.push_back(millisecondsOf([&] {
            child.start(QApplication::applicationFilePath(), {"--first-paint"});
            child.waitForReadyRead();
        }));
        child.waitForFinished();
    }
    report("From launch to the first frame" + with + ", median of 9", quantile(times, 0.5), "ms",
           300);
}

void tick(PuzzleTab& tab, const QString& text) {
    for (QAbstractButton* button : tab.findChildren<QAbstractButton*>())
        if (button->text() == text && !button->isChecked())
            button->click();
}

/// The longest wait of a timer that is always due, during the work and the second after it.
double longestStall(const std::function<void()>& work) {
    double longest = 0;
    QElapsedTimer gap;
    QTimer pulse;
    QObject::connect(&pulse, &QTimer::timeout, [&] {
        longest = std::max(longest, static_cast<double>(gap.nsecsElapsed()) / 1e6);
        gap.start();
    });
    gap.start();
    pulse.start(1);
    work();
    runFor(1000);
    return longest;
}

void timeStall(const QString& doing, const std::function<void()>& work) {
    report("Longest stall, " + doing, longestStall(work), "ms", 50);
}

/// Solves for up to `limit` milliseconds.
PuzzleTab& timeSearch(MainWindow& window, const QString& name, const games::AnyState& state,
                      int limit) {
    PuzzleTab& tab = window.tabs().of(games::kindOf(state));
    window.tabs().setCurrentWidget(&tab);
    tab.bench().open({}, {{state}});
    runFor(100);
    timeStall("solving " + name, [&] {
        const double wait = millisecondsOf([&] {
            tab.bench().solve();
            while (!tab.bench().playback().isPlaying())
                runFor(5);
        });
        report("From Solve until " + name + " plays", wait, "ms", 1000);
        for (int waited = 0; tab.bench().isBusy(); waited += 100) {
            if (waited >= limit)
                tab.bench().stop();
            runFor(100);
        }
    });
    return tab;
}

void reportMemory(const QString& what) {
    // getrusage() would count what the parent had when it started this process.
    std::ifstream status("/proc/self/status");
    double kilobytes = 0;
    for (std::string word; status >> word;)
        if (word == "VmHWM:")
            status >> kilobytes;
    report("Peak memory " + what, kilobytes / 1024, "MB", 300);
}

void pressKey(const MainWindow& window, const char* key) {
    for (QAction* action : window.actions())
        if (action->shortcuts().contains(QKeySequence(key)))
            action->trigger();
}

/// In a process of its own, for its memory.
void timeFile(MainWindow& window, const QString& file) {
    const QString name = QFileInfo(file).baseName();
    runFor(500);
    timeStall("opening " + name, [&] { window.openFile(formats::pathOf(file)); });
    if (window.tabs().current().bench().kind() == kind<TurretsGame>) {
        Document& document = window.tabs().current().bench().document();
        timeStall("editing and saving " + name, [&] {
            const auto& state = std::get<TurretsState>(document.state());
            document.edit({}, withPanel(state, afterDrag(state.panel(), {0, 0}, {0, 0})));
            runFor(1000);
            pressKey(window, "Ctrl+S");
        });
    }
    reportMemory("with " + name);
}

void timeLargeFiles(const QTemporaryDir& home) {
    const auto blocked = [](int panels, int percent) {
        QRandomGenerator random(1);
        TurretsState state{std::vector(panels, turrets::Panel(100))};
        for (turrets::Panel& panel : state.panels)
            for (int square = 0; square < 10'000; ++square)
                panel.setBlocked({square / 100, square % 100}, random.bounded(100) < percent);
        return formats::toJson({state});
    };
    const auto padded = [](const QByteArray& item, int count) {
        return formats::toJson({QueensState{{{4, 4}}}})
            .insert(1, "\"x\": [" + item.repeated(count) + "0],");
    };
    const std::pair<const char*, std::function<QByteArray()>> files[]{
        {"200 blocked panels", [&] { return blocked(200, 96); }},
        {"10,000 blocked panels", [&] { return blocked(10'000, 1); }},
        {"2,600,000 lists", [&] { return padded("[\"a\"],", 2'600'000); }},
        {"8,000,000 numbers", [&] { return padded("0,", 8'000'000); }}};
    for (const auto& [name, make] : files) {
        const QString file = home.filePath(name + QString(".gridwright"));
        formats::saveBytes(formats::pathOf(file), make());
        QProcess::execute(QApplication::applicationFilePath(), {"--file", file});
    }
}

void timeLockedShelf(MainWindow& window) {
    Database other(window.tabs().current().bench().shelf().store.path(), std::chrono::seconds(10));
    other.run("BEGIN EXCLUSIVE");
    timeStart(" with the shelf locked");
    timeStall("pasting and opening a daily with the shelf locked", [&] {
        QApplication::clipboard()->setText("6 7");
        for (const char* key : {"Ctrl+V", "Ctrl+T", "Ctrl+V"}) {
            pressKey(window, key);
            runFor(1500);
        }
    });
}

double threadMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return 1e3 * static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e6;
}

/// A frame is making the scene, painting, and handing it over. Other programs lengthen its wall
/// time, but hardly the window's own processor time.
void timeFrames(const QString& what, const std::function<void(int)>& prepare) {
    std::vector<double> wall(300);
    std::vector<double> processor(wall.size());
    for (int frame = 0; frame < std::ssize(wall); ++frame) {
        const double before = threadMilliseconds();
        wall[frame] = millisecondsOf([&] {
            prepare(frame);
            QCoreApplication::sendPostedEvents();
        });
        processor[frame] = threadMilliseconds() - before;
    }
    report(what + ", 95th percentile", quantile(wall, 0.95), "ms", 8);
    report(what + ", the same in processor time", quantile(processor, 0.95), "ms", 8);
}

void timePainting(PuzzleTab& tab, const QString& name) {
    constexpr double framesPerStep = 72; // Sixty a second, at normal speed.
    Playback& playback = tab.bench().playback();
    const double steps = playback.steps();
    timeFrames("Playing " + name,
               [&](int frame) { playback.seek(steps / 3 + frame / framesPerStep); });
    timeFrames("Scrubbing " + name, [&](int frame) { playback.seek(steps * frame / 299.3); });
    playback.seek(std::floor(steps / 2));
    timeFrames("Repainting all of " + name, [&](int) { tab.board().viewport()->update(); });
    playback.last();
}

void timeScrolling(PuzzleTab& tab, const QString& name) {
    runFor(100);
    std::vector<double> times;
    for (QScrollBar* bar : tab.findChildren<QScrollBar*>())
        for (int jump = 0; jump < 200 && bar->isVisible(); ++jump)
            times.push_back(millisecondsOf([&] {
                bar->setValue(bar->maximum() / 200 * jump);
                bar->parentWidget()->repaint();
            }));
    report("Scrolling the gallery of " + name + ", 95th percentile", quantile(times, 0.95), "ms",
           16);
}

flip::Picture noise(int side = flip::maxSide, int seed = 1) {
    QRandomGenerator random(seed);
    flip::Picture picture(side);
    for (int cell = 0; cell < side * side; ++cell)
        picture.setBlack({cell / side, cell % side}, random.bounded(2) == 1);
    return picture;
}

/// Each stroke comes while the last one's estimate is being worked out.
void timePen(PuzzleTab& tab) {
    tab.bench().open({}, {{FlipState{noise(flip::maxSide, 2)}}});
    QWidget* board = tab.board().viewport();
    const auto send = [&](QEvent::Type type, Square cell) {
        const QPointF point = tab.board().boardGeometry().centre(cell);
        QMouseEvent event(type, point, point, Qt::LeftButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(board, &event);
        QCoreApplication::sendPostedEvents();
    };
    std::vector<double> times;
    for (int row = 0; row < 20; ++row) {
        runFor(200);
        for (int column = 0; column <= 16; ++column)
            times.push_back(millisecondsOf([&] {
                send(column == 0   ? QEvent::MouseButtonPress
                     : column < 16 ? QEvent::MouseMove
                                   : QEvent::MouseButtonRelease,
                     {row, column});
            }));
    }
    report("A move of the pen on 64×64 noise, 95th percentile", quantile(times, 0.95), "ms", 8);
}

void timeShelf(MainWindow& window) {
    Shelf& shelf = window.tabs().current().bench().shelf();
    int kept = 0;
    for (const int count : {10, 10'000}) {
        for (int seed = std::exchange(kept, count); seed < count; ++seed)
            shelf.entries.keep(
                {.file = {FlipState{noise(12, seed)}}, .isEdited = true, .used = nextMoment()});
        shelf.store.flush();
        const QString with = QString(" with %1 entries").arg(grouped(count));
        timeStart(with);
        std::vector<double> times(9);
        for (double& time : times)
            time = millisecondsOf([&] {
                Library dialog(window.tabs(), Library::Section::Yours);
                while (dynamic_cast<CardList&>(*dialog.findChild<QListWidget*>()).isDealing())
                    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
                dialog.grab();
            });
        report("Opening and painting the library" + with + ", median of 9", quantile(times, 0.5),
               "ms", 50);
    }
}

void timeEverything(MainWindow& window) {
    std::puts("| The window | Measured | Target | |\n|---|---|---|---|");
    timeShelf(window);
    window.resize(1920, 1080);
    PuzzleTab& flip = timeSearch(window, "64×64 noise", games::FlipState{noise()}, 3000);
    tick(flip, "Show odd corners");
    timePainting(flip, "64×64 noise with its odd corners");
    timePen(flip);
    timePainting(timeSearch(window, "an empty 100×100 panel",
                            games::TurretsState{{turrets::Panel(turrets::maxSide)}}, 3000),
                 "a 100×100 panel");
    timePainting(timeSearch(window, "32×32 queens", games::QueensState{{{32, 32}}}, 3000),
                 "32×32 queens");
    timeScrolling(timeSearch(window, "7×18 queens", games::QueensState{{{7, 18}}}, 120'000),
                  "7×18");
    timeScrolling(timeSearch(window, "15×15 queens", games::QueensState{{{15, 15}}}, 120'000),
                  "15×15");

    PuzzleTab& classes = timeSearch(window, "7×18 queens, one of each class",
                                    games::QueensState{{.size = {7, 18}, .unique = true}}, 120'000);
    timeStall("making their heat map", [&] { tick(classes, "Heat map"); });
    timeLockedShelf(window);

    reportMemory("in all the above");
    window.tabs().current().bench().playback().pause();
    runFor(5000);
    const std::clock_t before = std::clock();
    runFor(5000);
    report("Processor time in 5 s at rest",
           1e3 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC, "ms", 1);
}

} // namespace

int main(int argc, char* argv[]) {
    const QTemporaryDir home;
    if (std::string_view(argv[argc - 1]) !=
        "--first-paint") { // A start that is being timed has its parent's shelf.
        qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
        qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
    }
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    setUpApplication();
    applyTheme(Theme::System);
    Shelf shelf(qEnvironmentVariable("XDG_DATA_HOME"));
    MainWindow window(shelf);
    window.show();
    if (QApplication::arguments().contains("--file")) {
        timeFile(window, QApplication::arguments().back());
        return 0;
    }
    if (!QApplication::arguments().contains("--first-paint")) {
        timeEverything(window);
        timeLargeFiles(home);
        return 0;
    }
    FirstPaint firstPaint;
    window.tabs().current().board().viewport()->installEventFilter(&firstPaint);
    return QApplication::exec();
}
