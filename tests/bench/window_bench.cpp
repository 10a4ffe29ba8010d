// Times the window: its start, its frames, its longest stall in a search, and its rest.
// It uses the display if there is one, and otherwise draws off screen.

#include "ui/shelf/entries.h"
#include "ui/window/application.h"
#include "ui/window/main_window.h"
#include "ui/window/recent_dialog.h"

#include <QApplication>
#include <QCheckBox>
#include <QProcess>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QTemporaryDir>

#include <cmath>
#include <cstdio>
#include <ctime>
#include <sys/resource.h>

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

/// Solves for up to `limit` milliseconds, and reports the longest wait of a timer that is always
/// due.
PuzzleTab& timeSearch(MainWindow& window, const QString& name, const games::AnyState& state,
                      int limit) {
    PuzzleTab& tab = window.tabs().of(games::kindOf(state));
    window.tabs().setCurrentWidget(&tab);
    tab.bench().open({}, {{state}});
    runFor(100);
    double longest = 0;
    QElapsedTimer gap;
    QTimer pulse;
    QObject::connect(&pulse, &QTimer::timeout, [&] {
        longest = std::max(longest, static_cast<double>(gap.nsecsElapsed()) / 1e6);
        gap.start();
    });
    gap.start();
    pulse.start(1);
    tab.bench().solve();
    for (int waited = 0; tab.bench().isBusy(); waited += 100) {
        if (waited >= limit)
            tab.bench().stop();
        runFor(100);
    }
    runFor(1000);
    report("Longest stall, solving " + name, longest, "ms", 50);
    return tab;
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

void timeShelf(MainWindow& window) {
    Shelf& shelf = window.tabs().current().bench().shelf();
    int kept = 0;
    for (const int count : {10, 10'000}) {
        shelf.write([from = std::exchange(kept, count), count](Database& database) {
            for (int seed = from; seed < count; ++seed)
                entries::keep(database,
                              {std::make_shared<Entry>(
                                  Entry{.file = {FlipState{noise(12, seed)}}, .isListed = true})});
        });
        shelf.flush();
        const QString with = QString(" with %1 entries").arg(grouped(count));
        timeStart(with);
        std::vector<double> times(9);
        for (double& time : times)
            time = millisecondsOf([&] {
                RecentDialog dialog(window.tabs());
                dialog.grab();
            });
        report("Opening and painting Recent" + with + ", median of 9", quantile(times, 0.5), "ms",
               50);
    }
}

void timeEverything(MainWindow& window) {
    std::puts("| The window | Measured | Target | |\n|---|---|---|---|");
    timeShelf(window);
    window.resize(1920, 1080);
    PuzzleTab& flip = timeSearch(window, "64×64 noise", games::FlipState{noise()}, 3000);
    tick(flip, "Show odd corners");
    timePainting(flip, "64×64 noise with its odd corners");
    timePainting(timeSearch(window, "an empty 100×100 panel",
                            games::TurretsState{{turrets::Panel(turrets::maxSide)}}, 3000),
                 "a 100×100 panel");
    timePainting(timeSearch(window, "32×32 queens", games::QueensState{{{32, 32}}}, 3000),
                 "32×32 queens");
    timeScrolling(timeSearch(window, "7×18 queens", games::QueensState{{{7, 18}}}, 120'000),
                  "7×18");
    timeScrolling(timeSearch(window, "15×15 queens", games::QueensState{{{15, 15}}}, 120'000),
                  "15×15");

    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    report("Peak memory in all the above", static_cast<double>(usage.ru_maxrss) / 1024, "MB", 300);
    window.tabs().current().bench().playback().pause();
    runFor(2000);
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
    Shelf shelf;
    MainWindow window(shelf);
    window.show();
    if (!QApplication::arguments().contains("--first-paint")) {
        timeEverything(window);
        return 0;
    }
    FirstPaint firstPaint;
    window.tabs().current().board().viewport()->installEventFilter(&firstPaint);
    return QApplication::exec();
}
