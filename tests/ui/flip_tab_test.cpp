#include "driver.h"
#include "games/flip/flip_game.h"
#include "ui/flip/flip_scene.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QTableView>

using namespace gridwright;
using namespace gridwright::ui;

class FlipTabTest : public Driver {
    Q_OBJECT

    static constexpr auto twoMoves = "5\n#####\n#####\n#..##\n#..##\n#####\n";

    flip::Picture picture() const { return state<games::FlipState>().picture; }
    FlipScene shown() const { return static_cast<const FlipScene&>(*tab().board().scene()); }

    void startEndlessSearch() {
        type("Size", "40");
        press("Random");
        press("Solve");
        QTRY_VERIFY_WITH_TIMEOUT(headline().contains(QRegularExpression("; at least \\d+ needed$")),
                                 timeout);
    }

private slots:
    void aFastDragLeavesNoGapsAndIsOneUndo() {
        press("Clear");
        drag({0, 0}, {7, 7});
        QCOMPARE(blackCells(picture()), 8);
        QVERIFY(picture().isBlack({4, 4}));
        keys("Ctrl+Z");
        QCOMPARE(blackCells(picture()), 0);
        keys("Ctrl+Shift+Z");
        QCOMPARE(blackCells(picture()), 8);
    }

    void theFirstCellSetsTheColour() {
        paste("3\n#.#\n...\n...\n");
        drag({0, 0}, {0, 2});
        QCOMPARE(blackCells(picture()), 0);
    }

    void aDraggedSquareIsInvertedAndStaysOnTheGrid() {
        paste(twoMoves);
        press("Clear");
        drag({3, 3}, {1, 2}, Qt::RightButton);
        QVERIFY(flip::makes({{{{1, 1}, 3}}}, picture()));
        press("Clear");
        press("Square");
        drag({3, 0}, {4, 4});
        QVERIFY(flip::makes({{{{3, 0}, 2}}}, picture()));
    }

    void shrinkingAndGrowingKeepsTheDrawing() {
        paste(twoMoves);
        type("Size", "2");
        QCOMPARE(blackCells(picture()), 4);
        type("Size", "12");
        QCOMPARE(blackCells(picture()), 21);
        keys("Ctrl+Z");
        QCOMPARE(picture().side(), 5);
        press("Invert");
        QCOMPARE(blackCells(picture()), 4);
    }

    void solvesAndStepsBothWays() {
        paste(twoMoves);
        solve();
        const QAbstractItemModelTester tester(find<QTableView>("Moves")->model());
        QCOMPARE(headline(), "2 moves, proved fewest");
        keys("Home");
        QCOMPARE(blackCells(shown().tiles), 0);
        keys("Right");
        QCOMPARE(caption(), "Move 1 of 2: invert the 5×5 square at row 1, column 1");
        QCOMPARE(describe({2, 1}), "black, should be white");
        keys("End");
        QCOMPARE(shown().tiles, picture());
        keys("Left");
        QCOMPARE(blackCells(shown().tiles), 25);
        clickRow("Moves", 1);
        QCOMPARE(caption(), "Move 2 of 2: invert the 2×2 square at row 3, column 2");
        keys("Ctrl+Shift+C");
        QCOMPARE(QApplication::clipboard()->text(), "2\n1 1 5\n3 2 2\n");
    }

    void aWhiteGridNeedsNoMove() {
        press("Clear");
        solve();
        QCOMPARE(headline(), "0 moves, proved fewest");
    }

    void reopensWithItsAnswerAndPosition() {
        paste(twoMoves);
        solve();
        keys("Left");
        saveAs("two.gridwright");
        menu({"Examples", "Chessboard"});
        keys("Ctrl+3");
        open("two.gridwright");
        QVERIFY(caption().startsWith("Move 1 of 2"));
        QTRY_COMPARE_WITH_TIMEOUT(headline(), "2 moves, proved fewest", timeout);
        QVERIFY(caption().startsWith("Move 1 of 2"));
    }

    void anEditHidesTheAnswerAndUndoBringsItBack() {
        paste(twoMoves);
        solve();
        click({0, 0});
        QVERIFY(headline().endsWith("black cells"));
        keys("Ctrl+Z");
        QCOMPARE(headline(), "2 moves, proved fewest");
    }

    void stoppingLeavesAValidAnswerWithItsBound() {
        startEndlessSearch();
        keys("Esc");
        waitUntilIdle();
        QVERIFY(headline().contains(QRegularExpression("; at least \\d+ needed$")));
        keys("End");
        QCOMPARE(shown().tiles, picture());
    }

    void anEditDuringASearchDropsIt() {
        startEndlessSearch();
        interruptSearch([this] { click({3, 3}); });
        QVERIFY(headline().endsWith("black cells"));
    }

    void closesDuringASearch() {
        startEndlessSearch();
        const flip::Picture before = picture();
        restart();
        QCOMPARE(picture(), before);
    }

    void oddCornersRunOutAsThePictureIsBuilt() {
        paste(twoMoves);
        press("Show odd corners");
        QCOMPARE(shown().oddCorners.size(), 8);
        solve();
        keys("Home, Right");
        QCOMPARE(shown().oddCorners.size(), 4);
    }

    void aPlayerWinsInPar() {
        paste(twoMoves);
        press("Play");
        QTRY_VERIFY_WITH_TIMEOUT(label("detail").startsWith("Par is 2."), timeout);
        menu({"View", "Help in Play", "Dot the Odd"});
        QCOMPARE(describe({0, 0}), "white");
        menu({"View", "Help in Play", "Mark Diff"});
        QCOMPARE(describe({0, 0}), "white, should be black");
        drag({4, 4}, {0, 0});
        QVERIFY2(hint().endsWith("Invert B."), qPrintable(label("hint")));
        QCOMPARE(tagged("B"), (Region{{2, 1}, 2}));
        drag({2, 1}, {3, 2});
        QCOMPARE(headline(), "Solved in 2 moves");
        QVERIFY(label("detail").startsWith("That is par"));
        press("Restart");
        QCOMPARE(headline(), "0 moves made");
    }

    void aHintNamesTheStepToTakeBack() {
        paste(twoMoves);
        press("Play");
        drag({2, 1}, {3, 2});
        click({0, 4});
        drag({0, 0}, {4, 4});
        QCOMPARE(hint(), "So that step is wrong. Take it back.");
        QVERIFY(describe({0, 4}).contains("at fault") && !describe({0, 3}).contains("at fault"));
        press("Do it");
        QCOMPARE(headline(), "Solved in 2 moves");
    }
};

GRIDWRIGHT_TEST(FlipTabTest)
#include "flip_tab_test.moc"
