#include "driver.h"
#include "formats/writer.h"
#include "games/games.h"
#include "ui/export/export_dialog.h"
#include "ui/model/preferences.h"
#include "ui/queens/queens_scene.h"
#include "ui/side/solution_page.h"
#include "ui/turrets/turrets_scene.h"

#include <QMenuBar>
#include <QSettings>
#include <QSignalSpy>

using namespace gridwright;
using namespace gridwright::ui;

class PlayTest : public Driver {
    Q_OBJECT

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
        QVERIFY(where.startsWith("Look at") && bench().coach().slide().picture.tags.empty());
        keys("H");
        QVERIFY2(label("hint").endsWith("goes on A."), qPrintable(label("hint")));
        QCOMPARE(tagged("A"), Region{step});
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

    void aFlipSquareCanBePencilledInWithEitherButton() {
        play("F6E-R1");
        drag({0, 0}, {2, 2}, Qt::RightButton);
        press("Pencil");
        drag({3, 3}, {4, 4});
        QCOMPARE(state<FlipState>().marks, (std::vector<flip::Move>{{{0, 0}, 3}, {{3, 3}, 2}}));
        QVERIFY(state<FlipState>().played.empty());
    }

    void aDragFromNearADotSnapsToGridPoints() {
        play("F6E-R1");
        const auto dragCells = [this](QPointF from, QPointF to) {
            const BoardGeometry geometry = tab().board().boardGeometry();
            const auto at = [&](QPointF cells) {
                return (geometry.board().topLeft() + cells * geometry.cell()).toPoint();
            };
            QWidget* board = tab().board().viewport();
            QTest::mousePress(board, Qt::LeftButton, {}, at(from));
            QTest::mouseMove(board, at(to));
            QTest::mouseRelease(board, Qt::LeftButton, {}, at(to));
            std::vector<flip::Move> played = state<FlipState>().played;
            bench().coach().restart();
            return played;
        };
        // Each corner to its opposite, missing both to every side, and over the board's edge.
        for (const flip::Move move : {flip::Move{{1, 2}, 3}, {{0, 0}, 6}, {{5, 0}, 1}}) {
            const QRectF square(move.corner.column, move.corner.row, move.side, move.side);
            for (const QLineF& across : {QLineF(square.topLeft(), square.bottomRight()),
                                         QLineF(square.bottomLeft(), square.topRight())})
                for (const QPointF miss : {QPointF(), {0.2, 0.2}, {-0.2, -0.2}, {0.2, -0.2}}) {
                    QCOMPARE(dragCells(across.p1() + miss, across.p2() - miss), std::vector{move});
                    QCOMPARE(dragCells(across.p2() + miss, across.p1() - miss), std::vector{move});
                }
        }
        using Moves = std::vector<flip::Move>;
        QCOMPARE(dragCells({1, 6}, {3, 6.1}), (Moves{{{4, 1}, 2}}));
        QCOMPARE(dragCells({1, 3}, {3, 2.8}), (Moves{{{1, 1}, 2}}));
        QCOMPARE(dragCells({1.5, 1.5}, {2.9, 2.9}), (Moves{{{1, 1}, 2}}));
        QCOMPARE(dragCells({-0.2, -0.2}, {-0.2, -0.2}), Moves());
    }

    void eachFlipMoveIsOutlinedAndAnyOneCanBeTakenBack() {
        play("F6E-R1");
        drag({0, 0}, {2, 2});
        drag({1, 1}, {4, 4});
        QVERIFY(describe({0, 0}).contains("outlined 3×3") &&
                describe({1, 1}).contains("outlined 4×4"));
        drag({2, 0}, {0, 2});
        QCOMPARE(state<FlipState>().played, (std::vector<flip::Move>{{{1, 1}, 4}}));
        QVERIFY(!describe({0, 0}).contains("outlined"));
    }

    void helpCanBeTurnedOffAndStaysOff() {
        play("T8E-R1");
        const auto shades = [this] {
            return dynamic_cast<const TurretsScene&>(*tab().board().scene()).shadesAttacked;
        };
        QVERIFY(shades() && !label("clock").isEmpty());
        menu({"View", "Shade"});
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
        QCOMPARE(tab().supply().id(),
                 grant(dailyPuzzle(kind<TurretsGame>, QDate::currentDate()), {}).value().id);
        keys("Ctrl+E, Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QVERIFY(state<TurretsState>().panel().isFull());
    }

    void aNewcomerIsLedThroughTheLessons() {
        QSettings().remove("hasWon");
        for (const char* tabKey : {"Ctrl+1", "Ctrl+2", "Ctrl+3"}) {
            keys(tabKey);
            press("Play");
            for (const Lesson<AnyState>& lesson : std::span(lessonsFor(bench().kind())).first(3)) {
                QCOMPARE(label("hint"), lesson.guidance);
                win();
                press("main");
            }
            waitUntilIdle();
            QVERIFY(bench().document().puzzleId().contains("E-R"));
        }
    }

    void aLessonHasNoClockAndOnlyTheToolsThatItUses() {
        keys("Ctrl+3");
        const auto shown = [this] {
            QStringList names{"clock", "Pencil", "Ring", "Suppose"};
            names.removeIf([this](const QString& name) { return !find<QWidget>(name); });
            return names.join(u' ');
        };
        for (const auto& [index, tools] :
             {std::pair(0, ""), {2, "Pencil"}, {3, "Pencil Ring Suppose"}}) {
            lesson(index);
            QCOMPARE(shown(), tools);
        }
        play("Q8E-R1");
        QCOMPARE(shown(), "clock Pencil Ring Suppose");
    }

    void theRuleSaysWhatThePuzzleAddsToIt() {
        play("T8E-R1");
        QVERIFY(label("rule").endsWith("beams pass over it."));
        play("Q8E-R1");
        QVERIFY(label("rule").endsWith("queens may stand only on those."));
        example("The chessboard");
        QCOMPARE(label("rule"), bench().info().rule);
    }

    void theLessonsGoOnWhereTheyWereLeft() {
        lesson(0);
        win();
        play("F6E-R1");
        press("Learn to play");
        QCOMPARE(tab().supply().lesson(), 1);
        win();
        press("Next lesson");
        win();
        play("F6E-R1");
        QVERIFY(!find<QAbstractButton>("Learn to play"));
    }

    void undoToAnEarlierVisitKeepsTheClock() {
        play("T8E-R1");
        play("T8E-R2");
        play("T8E-R1");
        bench().document().effort().seconds = 100;
        keys("Ctrl+Z, Ctrl+Z");
        QVERIFY(bench().document().puzzleId() == "T8E-R1" &&
                bench().document().effort().seconds >= 100);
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
        QVERIFY(
            label("hint").contains("with 1 hint. Your best time at this size and level is 1:0"));
        play("Q7E-R3");
        win();
        QVERIFY(label("hint").contains("beats your best time at this size and level, 1:0"));
        QCOMPARE(shelf().record.lines().size(), 1);
        QCOMPARE(shelf().record.lines().front().solved, 3);
        QVERIFY(shelf().record.lines().front().bestSeconds < 3700);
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
                shelf().record.lines().empty());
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

    void theFullScreenCanBePlayedWithTheMouse() {
        play("T8E-R1");
        keys("F11");
        QTRY_VERIFY(window().isFullScreen() && window().menuBar()->isHidden());
        hint();
        press("Do it");
        QCOMPARE(state<TurretsState>().played.size(), 1);
        press(Menus::tr("Undo %1").arg(bench().document().history().undoText()));
        QVERIFY(state<TurretsState>().played.empty());
        win();
        press("Next puzzle");
        waitUntilIdle();
        QCOMPARE(bench().coach().phase(), Phase::Playing);
        press("Leave the full screen");
        QTRY_VERIFY(!window().isFullScreen() && window().menuBar()->isVisible());
    }

    void theClockWaitsWhilePausedAndWhileAnotherWindowIsInFront() {
        play("T8E-R1");
        const auto runs = [this] { return bench().coach().isClockRunning(); };
        QVERIFY(runs());
        press("Pause the game");
        QVERIFY(!runs() && !tab().board().isVisible());
        keys("H");
        QVERIFY(!bench().coach().isThinking() && !bench().coach().hint());
        press("Resume");
        QVERIFY(runs() && tab().board().hasFocus());
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_VERIFY_WITH_TIMEOUT(!runs(), timeout);
        keys("Esc");
        QVERIFY(runs());
    }

    void theLinksStayStillAndTheSolutionIsNotOfferedAfterAWin() {
        play("T8E-R1");
        const auto place = [this] {
            return find<QAbstractButton>("Library…")->mapTo(&window(), QPoint());
        };
        keys("Esc"); // The layout settles.
        const QPoint before = place();
        QVERIFY(find<QAbstractButton>("Show the solution…"));
        hint();
        QTRY_COMPARE(place(), before);
        win();
        QTRY_COMPARE(place(), before);
        QVERIFY(!find<QAbstractButton>("Show the solution…"));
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

    void theFullScreenKeepsTheSizeAndTheImages() {
        keys("Ctrl+2, F11");
        QTRY_VERIFY(window().isFullScreen());
        type("Size", "5");
        press("Random");
        waitUntilIdle();
        solve();
        QVERIFY(find<QWidget>("Images") && state<TurretsState>().panel().side() == 5);
        press("Combine turns and mirrors");
        QVERIFY(tab().side().page());
    }

    void undoInPlayStopsAtTheEmptyBoard() {
        play("T8E-R1");
        play("T8E-R2");
        hint();
        press("Do it");
        keys("Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QVERIFY(bench().document().puzzleId() == "T8E-R2" && !hasGame(bench().document().state()));
        keys("Ctrl+Y");
        QVERIFY(hasGame(bench().document().state()));
    }

    void undoDuringAStrokeTakesBackThatAlone() {
        click({0, 0});
        const AnyState before = bench().document().state();
        QWidget* board = tab().board().viewport();
        QTest::mousePress(board, Qt::LeftButton, {}, pointOf({0, 4}));
        QTest::mouseMove(board, pointOf({0, 5}));
        keys("Ctrl+Z");
        QTest::mouseRelease(board, Qt::LeftButton, {}, pointOf({0, 5}));
        QVERIFY(bench().document().state() == before);
    }

    void everyWayToASolutionAsksAndThenCostsTheWin_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("button");
        QTest::newRow("Solve") << "T6E-R1"
                               << "Solve";
        QTest::newRow("Random") << "T6E-R1"
                                << "Random";
        QTest::newRow("the book") << ""
                                  << "Solve";
    }
    void everyWayToASolutionAsksAndThenCostsTheWin() {
        QFETCH(QString, id);
        QFETCH(QString, button);
        const auto begin = [&] {
            id.isEmpty() ? tab().supply().openPicture(0) : paste(id);
            waitUntilIdle();
        };
        begin();
        keys("Ctrl+E");
        replyWith("Cancel");
        press(button);
        QVERIFY(!bench().isBusy() && !bench().timeline() && !bench().hasSeenSolution());
        replyWith("Show It");
        press(button);
        waitUntilIdle();
        restart();
        begin();
        win();
        QVERIFY(label("hint").contains("after seeing the solution"));
        QVERIFY(!shelf().record.hasWon(bench().recordName()));
    }

    void aCopyOfAGameAndItsWorksheetAskToo() {
        play("T6E-R1");
        keys("Ctrl+C, Ctrl+V");
        replyWith("Cancel");
        press("Solve");
        QVERIFY(message().contains("Show the solution?") && !bench().isBusy());

        play("T6E-R1");
        int asked = 0;
        bench().askToReveal = [&] { return ++asked < 0; };
        ExportDialog dialog(tab(), ExportDialog::Purpose::Export);
        dialog.show();
        for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>())
            if (button->text() == "&Worksheet")
                button->click();
        dialog.findChild<QComboBox*>("puzzles")->setCurrentIndex(1);
        QVERIFY(asked == 1 && !dialog.order().worksheet.withKey);
    }

    void aHintInAnotherEntryCostsTheBestTime() {
        play("T6E-R1");
        hint();
        saveAs("hinted.gridwright");
        play("T6E-R1");
        win();
        QVERIFY(shelf().record.lines().at(0).solved == 1 &&
                !shelf().record.lines().at(0).bestSeconds);
    }

    void editDoesNotShowAGameAnAnswerThatIsKnown() {
        paste(formats::toJson({generate(PuzzleId::parse("T6E-R1").value(), {}).value()}));
        solve();
        play("T6E-R1");
        keys("Ctrl+E");
        QVERIFY(!bench().timeline() && !bench().hasSeenSolution());
    }
};

GRIDWRIGHT_TEST(PlayTest)
#include "play_test.moc"
