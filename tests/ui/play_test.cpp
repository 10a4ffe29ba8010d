#include "driver.h"
#include "games/games.h"
#include "ui/model/preferences.h"
#include "ui/queens/queens_scene.h"
#include "ui/shelf/record.h"
#include "ui/side/solution_page.h"
#include "ui/turrets/turrets_scene.h"

#include <QMenuBar>
#include <QSettings>
#include <QSignalSpy>

using namespace gridwright;
using namespace gridwright::ui;

class PlayTest : public Driver {
    Q_OBJECT

    void play(const QString& id) {
        paste(id);
        waitUntilIdle();
        QTRY_VERIFY_WITH_TIMEOUT(bench().coach().par(), timeout);
    }

    bool isAnnotated() const {
        return &tab().board().scene()->bare() != tab().board().scene().get();
    }

private slots:
    void aHintShowsWhereThenWhyThenMakesTheStep() {
        play("T8E-R1");
        const AnyState before = bench().document().state();
        keys("H");
        waitUntilIdle();
        const QString where = label("hint");
        QVERIFY(isAnnotated());
        const Square step = bench().coach().hint().value().deduction.step.value().corner;
        const QString named = QString("%1:%2").arg(step.row).arg(step.column);
        QVERIFY(!where.contains(named));
        keys("H");
        QVERIFY2(label("hint").contains(named), qPrintable(label("hint")));
        QVERIFY(bench().document().state() == before);
        keys("H");
        QCOMPARE(state<TurretsState>().played, std::vector{step});
        QVERIFY(!isAnnotated());
        QCOMPARE(bench().document().effort().hints, 1);
    }

    void pencilMarksComeByMouseAndKeyAndAreUndoneAndSaved() {
        keys("Ctrl+3");
        press("Play");
        click({0, 0}, Qt::RightButton);
        drag({1, 0}, {1, 2}, Qt::RightButton);
        drag({2, 0}, {2, 1});
        keys("Down, Down, X");
        const std::vector<Square> marks{{0, 0}, {1, 0}, {1, 1}, {1, 2}, {2, 0}, {2, 1}, {3, 0}};
        QCOMPARE(state<QueensState>().marks, marks);
        keys("Esc");
        drag({1, 2}, {1, 0}, Qt::RightButton);
        QCOMPARE(state<QueensState>().marks.size(), 4);
        keys("Ctrl+Z");
        saveAs("marks.gridwright");
        press("Restart");
        QVERIFY(state<QueensState>().marks.empty());
        replyWith("Discard");
        open("marks.gridwright");
        QCOMPARE(state<QueensState>().marks, marks);
        click({0, 0});
        QCOMPARE(state<QueensState>().marks.size(), 6);
    }

    void aFlipSquareCanBePencilledIn() {
        play("F6E-R1");
        drag({0, 0}, {2, 2}, Qt::RightButton);
        QCOMPARE(state<FlipState>().marks, (std::vector<flip::Move>{{{0, 0}, 3}}));
        QVERIFY(state<FlipState>().played.empty());
    }

    void helpCanBeTurnedOffAndStaysOff() {
        play("T8E-R1");
        const auto shades = [this] {
            return dynamic_cast<const TurretsScene&>(*tab().board().scene()).shadesAttacked;
        };
        QVERIFY(shades() && !label("clock").isEmpty());
        press("Shade attacked squares");
        menu({"View", "Clock"});
        restart();
        QVERIFY(!shades() && label("clock").isEmpty());
    }

    void playAlwaysHasSomethingToPlay() {
        keys("Ctrl+2");
        press("Play");
        waitUntilIdle();
        QCOMPARE(bench().coach().phase(), Phase::Playing);
        const AnyState first = bench().document().state();
        keys("N");
        waitUntilIdle();
        QVERIFY(bench().document().state() != first &&
                bench().document().puzzleId().startsWith("T8E-R"));
        keys("Ctrl+T");
        waitUntilIdle();
        QCOMPARE(bench().document().puzzleId(),
                 puzzleOfTheDay(kind<TurretsGame>, QDate::currentDate()).text());
        keys("Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QVERIFY(state<TurretsState>().panel().isFull());
    }

    void aNewcomerIsLedThroughTheLessons() {
        QSettings().remove("hasWon");
        for (const char* tabKey : {"Ctrl+1", "Ctrl+2", "Ctrl+3"}) {
            keys(tabKey);
            press("Play");
            for (const Lesson<AnyState>& lesson : lessonsFor(bench().kind())) {
                QCOMPARE(label("hint"), lesson.guidance);
                win();
                press("main");
            }
            waitUntilIdle();
            QVERIFY(bench().document().puzzleId().contains("E-R"));
        }
    }

    void aWinSaysItsTimeAndHintsAndIsRecordedOnce() {
        play("Q7E-R1");
        bench().document().effort().seconds = 3700;
        win();
        QVERIFY2(label("hint").startsWith("Solved in 1:0") &&
                     label("hint").endsWith("with no hints."),
                 qPrintable(label("hint")));
        QCOMPARE(dynamic_cast<const QueensScene&>(*tab().board().scene()).win, 1);
        press("Restart");
        win();
        play("Q7E-R2");
        hint();
        win();
        QVERIFY(label("hint").endsWith("with 1 hint."));
        play("Q7E-R3");
        win();
        QVERIFY(label("hint").contains("your best time"));
        QCOMPARE(record::lines(shelf()).size(), 1);
        QCOMPARE(record::lines(shelf()).front().solved, 3);
        QVERIFY(record::lines(shelf()).front().bestSeconds < 3700);
    }

    void coveringWithTooManyQueensIsNoWin() {
        paste("4 4");
        press("Play");
        for (const Square queen : {Square{0, 0}, {1, 1}, {3, 3}})
            click(queen);
        QTRY_COMPARE_WITH_TIMEOUT(headline(), "Too many queens", timeout);
        QVERIFY(bench().coach().canHint());
    }

    void aClosedPagesLateResultDoesNotMarkTheNextPuzzleAsSeen() {
        play("T8M-R1");
        // No event is handled until the next puzzle is there, so the result cannot come sooner.
        const QPointer page = new SolutionPage(bench());
        const QSignalSpy ended(page->findChild<Job*>(), &Job::threadEnded);
        tab().side().openPage(page);
        tab().supply().openLesson(0);
        QCoreApplication::removePostedEvents(page, QEvent::DeferredDelete);
        QTRY_COMPARE_WITH_TIMEOUT(ended.size(), 1, timeout);
        QVERIFY(!bench().document().effort().sawSolution);
    }

    void theSolutionIsShownOnlyAfterAQuestionAndLeavesThePlayersSteps() {
        play("T8M-R1");
        hint();
        press("Do it");
        const AnyState own = bench().document().state();
        replyWith("Cancel");
        keys("F5");
        QVERIFY(!bench().timeline());
        replyWith("Show It");
        press("Show the solution…");
        waitUntilIdle();
        QVERIFY(label("summary").contains("no guess"));
        keys("Right");
        QVERIFY(caption().startsWith("Step 1 of") && isAnnotated());
        keys("End");
        QCOMPARE(caption(), "Panel complete");
        keys("Esc");
        QVERIFY(!bench().timeline() && bench().document().state() == own);
        win();
        QVERIFY(label("hint").endsWith("after seeing the solution.") &&
                record::lines(shelf()).empty());
    }

    void squaresAreBlockedInEditAndCounted() {
        keys("Ctrl+2");
        press("Clear");
        click({0, 0}, Qt::RightButton);
        solve();
        QCOMPARE(headline(), "88 completions");
        press("Block");
        drag({7, 0}, {7, 7});
        solve();
        QCOMPARE(headline(), "The panel cannot be completed");
        type("Size", "9");
        QCOMPARE(state<TurretsState>().panel().blocked().size(), 9);
    }

    void editSaysWhatIsOnTheBoard() {
        paste("4 4");
        click({1, 1});
        QCOMPARE(headline(), "4 squares uncovered");
        click({3, 3});
        QCOMPARE(headline(), "Covered with 2 queens");
    }

    void chessLabelsReachTheSentences() {
        paste("4 4");
        solve();
        menu({"View", "Label Squares"});
        keys("Home, Right");
        QVERIFY2(caption().contains("at a4"), qPrintable(caption()));
        menu({"View", "Label Squares"});
        QVERIFY(caption().contains("at 0:0"));
    }

    void theFullScreenKeepsTheKeys() {
        keys("F11");
        QTRY_VERIFY(window().isFullScreen() && window().menuBar()->isHidden());
        keys("F5");
        waitUntilIdle();
        keys("Home, Right");
        QVERIFY(caption().startsWith("Move 1 of"));
        keys("Esc");
        QTRY_VERIFY(!window().isFullScreen() && window().menuBar()->isVisible());
    }
};

GRIDWRIGHT_TEST(PlayTest)
#include "play_test.moc"
