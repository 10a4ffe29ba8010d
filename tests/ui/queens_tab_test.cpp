#include "driver.h"
#include "formats/writer.h"
#include "ui/queens/queens_scene.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QScrollBar>
#include <QTableView>

using namespace gridwright;
using namespace gridwright::ui;

class QueensTabTest : public Driver {
    Q_OBJECT

    queens::Puzzle puzzle() const { return state<games::QueensState>().puzzle; }
    QueensScene shown() const { return static_cast<const QueensScene&>(*tab().board().scene()); }

    void setBoard(int rows, int columns) {
        keys("Ctrl+3");
        type("Rows", QString::number(rows));
        type("Columns", QString::number(columns));
    }

    void startEndlessSearch() {
        setBoard(26, 32);
        press("Solve");
        QTRY_VERIFY_WITH_TIMEOUT(headline().contains(QRegularExpression("; at least \\d+ needed$")),
                                 timeout);
    }

private slots:
    void solvesAndDropsTheQueens() {
        setBoard(4, 4);
        solve();
        const QAbstractItemModelTester tester(find<QTableView>("Placements")->model());
        QCOMPARE(headline(), "2 queens, proved least");
        QVERIFY(label("detail").startsWith("12 placements, in 3 symmetry classes."));
        keys("Home");
        QCOMPARE(caption(), "An empty board: 16 squares uncovered");
        keys("Right");
        QCOMPARE(caption(), "Queen 1 of 2, at 0:0, covers 10 more: 6 squares uncovered");
        QCOMPARE(describe({1, 2}), "uncovered");
        press("Options");
        press("List");
        clickRow("Placements", 1);
        QCOMPARE(bench().selected(), 1);
        keys("Ctrl+End");
        QCOMPARE(shown().placed, (std::vector<Square>{{2, 1}, {2, 2}}));
        keys("Ctrl+Shift+C");
        const QString copied = QApplication::clipboard()->text();
        QVERIFY(copied.startsWith("0:0 2:2 \n") && copied.endsWith("2:1 2:2 \n"));
        QCOMPARE(copied.count('\n'), 12);
    }

    void pinsAndCrossesNarrowTheAnswer() {
        setBoard(4, 4);
        click({0, 0});
        drag({0, 0}, {1, 1});
        drag({3, 0}, {3, 3}, Qt::RightButton);
        QCOMPARE(puzzle().pinned, (std::vector<Square>{{1, 1}}));
        QCOMPARE(puzzle().forbidden.size(), 4);
        solve();
        QVERIFY(queens::satisfies(puzzle(), shown().placed));
        press("Forbid");
        click({3, 0});
        QCOMPARE(puzzle().forbidden.size(), 3);
        press("Clear");
        QCOMPARE(puzzle(), (queens::Puzzle{{4, 4}}));
    }

    void aSolvedBoardIsNarrowedByACrossAndOutgrownByAPin() {
        setBoard(9, 11);
        solve();
        click({4, 4}, Qt::RightButton);
        solve();
        QCOMPARE(headline(), "5 queens, proved least");
        QCOMPARE(bench().answerCount(), queens::solve(puzzle()).total);
        restart();
        click({0, 0});
        solve();
        QCOMPARE(headline(), "6 queens, proved least");
        QCOMPARE(bench().answerCount(), queens::solve(puzzle()).total);
    }

    void saysWhenNothingFits() {
        setBoard(1, 2);
        drag({0, 0}, {0, 1}, Qt::RightButton);
        solve();
        QCOMPARE(headline(), "No placement exists");
    }

    void theSwitchesRemakeTheList() {
        setBoard(8, 8);
        solve();
        QCOMPARE(bench().answerCount(), 4860);
        press("Options");
        press("One of each symmetry class");
        waitUntilIdle();
        QCOMPARE(bench().answerCount(), 638);
        press("One of each symmetry class");
        press("Non-attacking queens");
        waitUntilIdle();
        QCOMPARE(bench().answerCount(), 728);
    }

    void browsesAListTooLongToStore() {
        setBoard(4, 32);
        solve();
        QCOMPARE(bench().answerCount(), 32 * 32 * 32 * 32);
        press("Options");
        type("Placement number", "1,048,575");
        QCOMPARE(shown().placed, (std::vector<Square>{{0, 31}, {1, 31}, {2, 31}, {3, 30}}));
        type("Placement number", "9999999");
        QCOMPARE(bench().selected(), 1'048'574);

        auto* bar = find<QScrollBar>("Position in the list");
        QTest::keyClick(bar, Qt::Key_Home, Qt::ControlModifier);
        clickRow("Placements", 0, 1);
        QCOMPARE(bench().selected(), 1);
        keys("Right");
        QCOMPARE(bench().selected(), 2);

        replyWith("OK");
        keys("Ctrl+Shift+C");
        QVERIFY(message().contains("too long for the clipboard"));
    }

    void aSolvedBoardShowsAGalleryAndFoldsItsOptionsAway() {
        keys("Ctrl+3");
        solve();
        QStringList buttons;
        for (const auto* button : tab().side().findChildren<QAbstractButton*>())
            if (button->isVisible())
                buttons << button->text();
        buttons.sort();
        QCOMPARE(buttons, (QStringList{"Options", "Try it with fewer", "Why not fewer?"}));
        QVERIFY(find<QTableView>("Placements")->model()->columnCount() > 1);
        paste(formats::toJson({QueensState{{.size = {4, 4}, .independent = true}}}));
        QVERIFY(find<QAbstractButton>("Non-attacking queens"));
    }

    void theTableOfBoardsHidesTheBoardsTools() {
        keys("Ctrl+3");
        press("A table of boards");
        QVERIFY(!find<QAbstractButton>("Forbid") && !find<QAbstractButton>("Play"));
        waitUntilIdle();
        press("Back to the board");
        QVERIFY(find<QAbstractButton>("Forbid"));
    }

    void theHeatMapCountsUses() {
        setBoard(4, 4);
        solve();
        press("Options");
        press("Heat map");
        QTRY_VERIFY_WITH_TIMEOUT(shown().hasLegend(), timeout);
        QVERIFY(describe({0, 0}).endsWith("used in 1 of 12"));
    }

    void hoveringShowsWhatOnlyThatQueenCovers() {
        setBoard(4, 4);
        solve();
        QWidget* board = tab().board().viewport();
        const auto tintWhenPointingAt = [&](Square pointed, Square looked) {
            QTest::mouseMove(window().windowHandle(), board->mapTo(&window(), pointOf(pointed)));
            const QRectF square = tab().board().boardGeometry().rect(looked);
            return board->grab(square.toRect()).toImage();
        };
        QVERIFY(tintWhenPointingAt({0, 0}, {0, 1}) != tintWhenPointingAt({2, 2}, {0, 1}));
        QCOMPARE(tintWhenPointingAt({0, 0}, {0, 2}), tintWhenPointingAt({2, 2}, {0, 2}));
        QCOMPARE(describe({0, 0}), "queen, the only cover of 4 squares");
        tintWhenPointingAt({2, 2}, {0, 0});
        QVERIFY(caption().endsWith("Only this queen covers the 6 bracketed squares."));
    }

    void runsOnThroughThePlacements() {
        setBoard(1, 3);
        solve();
        bench().playback().setSpeed(100);
        press("Options");
        press("Run on");
        keys("Space");
        QTRY_COMPARE_WITH_TIMEOUT(bench().selected(), 2, timeout);
    }

    void reopensOnTheSamePlacement() {
        setBoard(4, 16);
        solve();
        press("Options");
        type("Placement number", "60001");
        press("Step back");
        const QString before = caption();
        saveAs("long.gridwright");
        example("13");
        open("long.gridwright");
        QCOMPARE(caption(), before);
        QTRY_COMPARE_WITH_TIMEOUT(headline(), "4 queens, proved least", timeout);
        QCOMPARE(bench().selected(), 60'000);
        QCOMPARE(caption(), before);
    }

    void stoppingLeavesAValidPlacement() {
        startEndlessSearch();
        press("Stop");
        waitUntilIdle();
        QVERIFY(headline().contains(QRegularExpression("; at least \\d+ needed$")));
        QVERIFY(queens::satisfies(puzzle(), shown().placed));
    }

    void loadingDuringASearchDropsIt() {
        startEndlessSearch();
        write("small.txt", "3\n3\n");
        interruptSearch([this] { open("small.txt"); });
        QCOMPARE(headline(), "9 squares to cover");
    }

    void editsAndClosesDuringASearch() {
        startEndlessSearch();
        click({1, 1});
        QVERIFY(!bench().isBusy() && !bench().result());
        press("Solve");
        restart();
        QCOMPARE(puzzle().pinned, (std::vector<Square>{{1, 1}}));
    }

    void aPlayerComparesWithTheLeast() {
        setBoard(4, 4);
        press("Play");
        click({0, 0});
        QCOMPARE(headline(), "6 squares uncovered");
        QVERIFY2(hint().endsWith("goes on A."), qPrintable(label("hint")));
        QCOMPARE(tagged("A"), (Region{{2, 2}}));
        click({0, 1});
        QCOMPARE(hint(), "So that step is wrong. Take it back.");
        QVERIFY(describe({0, 1}).contains("at fault"));
        drag({0, 1}, {2, 2});
        QCOMPARE(headline(), "Covered with 2 queens");
        QTRY_VERIFY_WITH_TIMEOUT(label("detail").startsWith("That is the least"), timeout);
    }
};

GRIDWRIGHT_TEST(QueensTabTest)
#include "queens_tab_test.moc"
