// The links in the side panel that every tab has.

#include "ui/look/keys.h"
#include "ui/model/preferences.h"
#include "ui/side/maker_page.h"
#include "ui/side/win_report.h"
#include "ui/tab/puzzle_tab.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gridwright::ui {

void PuzzleTab::openMaker() {
    bench_.stop();
    side_->openPage(new MakerPage(bench_));
    focusBoard();
}

// Those that come and go during a game stand first, so that the others stay where they are.
void PuzzleTab::addOffers() {
    const auto isIdle = [this] { return !bench_.result() && !bench_.solver().isRunning(); };
    const auto isNewcomer = [this] {
        return !preferences::hasWon(bench_.kind()) || preferences::nextLesson(bench_.kind()) > 0;
    };
    const auto mayLearn = [=, this] {
        return isIdle() && supply_.hasLessons() && !supply_.lesson() && !bench_.coach().hint();
    };
    Offers& offers = side_->offers();
    offers.add(
        {tr("Try the next level"), "up", tr("A new puzzle of this size, one level harder")},
        [this] { return WinReport(bench_, supply_).suggestsNextLevel(); },
        [this] { supply_.generate(anyLike(oneLevelUp(supply_.id().value_or(PuzzleId())))); });
    offers.add(
        {tr("Copy your result"), "copy", tr("One line to share")},
        [this] {
            return bench_.isPlayMode() && bench_.coach().phase() == Phase::Won && !supply_.lesson();
        },
        [this] {
            const QString line = WinReport(bench_, supply_).lineToShare();
            QGuiApplication::clipboard()->setText(line);
            emit bench_.remark(tr("Copied: %1").arg(line));
        });
    offers.add(
        {tr("Learn to play"), "learn", tr("A few tiny guided puzzles")},
        [=] { return mayLearn() && isNewcomer(); }, [this] { supply_.learn(); });
    offers.add(
        {tr("Learn the hard rule"), "learn", tr("One tiny guided puzzle")},
        [=, this] {
            return mayLearn() && !isNewcomer() && bench_.coach().canHint() &&
                   supply_.level() == Level::Hard && !preferences::knowsHardRule(bench_.kind());
        },
        [this] { supply_.openHardLesson(); });
    offers.add(
        {tr("Show the solution…"), "reveal",
         tr("Play the whole chain of reasons (%1)").arg(keyName(Key::Solve))},
        [this] { return bench_.coach().canHint(); }, [this] { solve(); });
    offers.add(
        {tr("Library…"), "gallery", tr("Dailies, pictures, lessons and your own puzzles")},
        [this] { return bench_.isPlayMode(); }, [this] { emit libraryWanted(); });
    offers.add(
        {tr("Make a puzzle of it"), "make", tr("Grade it, make it fair and send it")},
        [=, this] { return isIdle() && !bench_.isPlayMode() && hasGrades(bench_.kind()); },
        [this] { openMaker(); });
}

} // namespace gridwright::ui
