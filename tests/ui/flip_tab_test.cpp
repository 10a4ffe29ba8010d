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

    void aBetterAnswerWaitsForTheEndOrAClick_data() {
        QTest::addColumn<QString>("way");
        for (const char* way : {"the end", "a click", "End"})
            QTest::newRow(way) << way;
    }

    void aBetterAnswerWaitsForTheEndOrAClick() {
        QFETCH(const QString, way);
        menu({"View", "Animation"});
        Playback& playback = bench().playback();
        paste("2\n##\n##\n");
        bench().solver().learn({Answers({regionsOf({{0, 0}, {0, 1}, {1, 0}, {1, 1}})})});
        keys("Home, Right");
        QTRY_COMPARE_WITH_TIMEOUT(playback.position(), 1.0, timeout);
        bench().solver().learn({Answers({{{{0, 0}, 2}}})});
        QCOMPARE(headline(), "A better answer is waiting");
        QVERIFY(caption().startsWith("Move 1 of 4"));
        QCOMPARE(bench().timelineTitle(), ""); // An export would put it over the longer one.
        // What is saved meanwhile is the better one.
        saveAs("better.gridwright");
        QCOMPARE(formats::read(read("better.gridwright")).file.answer->answers.front().size(), 1);

        if (way == "the end")
            playback.seek(3.9);
        way == "a click" ? press("Play it now") : keys(way == "End" ? way : "Space");
        QTRY_COMPARE_WITH_TIMEOUT(caption().left(11), "Move 1 of 1", timeout);
        QVERIFY(headline().startsWith("1 move") && !find<QAbstractButton>("Play it now"));
    }

    void aLongAnswerQuickens() {
        menu({"View", "Animation"});
        pasteNoise();
        press("Solve");
        QTRY_VERIFY_WITH_TIMEOUT(bench().playback().isPlaying(), timeout);
        QVERIFY(bench().playback().steps() > 200);
        const auto* glide = bench().playback().findChild<QVariantAnimation*>();
        QVERIFY(glide->duration() > 25'000 && glide->duration() <= 30'000);
        QCOMPARE(qRound(glide->keyValues()[1].first * glide->duration() / 100), 12);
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
        example("Chessboard");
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
        QVERIFY(headline().startsWith("How few moves"));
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
        QVERIFY(headline().startsWith("How few moves"));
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
        QTRY_VERIFY_WITH_TIMEOUT(label("detail").startsWith("Par is 2 moves. There are "), timeout);
        menu({"View", "Dot the Odd"});
        QCOMPARE(describe({0, 0}), "white");
        menu({"View", "Mark Diff"});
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
