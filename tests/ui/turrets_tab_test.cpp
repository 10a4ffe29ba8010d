#include "driver.h"
#include "games/piece_symmetry.h"
#include "games/turrets/turrets_game.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QTableView>

using namespace gridwright;
using namespace gridwright::ui;

class TurretsTabTest : public Driver {
    Q_OBJECT

    turrets::Panel panel() const {
        const auto panels = state<games::TurretsState>();
        return panels.panels[panels.current];
    }
    QString vector() const { return vectorOf(panel()); }

private slots:
    void turnsAndMirrorsCompose() {
        paste("5 0 2 4 1 3\n0\n");
        solve();
        press("Combine turns and mirrors");
        const turrets::Panel given = state<games::TurretsState>().panel();
        const QStringList buttons{"90°",           "180°",       "270°",    "Vertical",
                                  "Anti-diagonal", "Horizontal", "Diagonal"};
        const QStringList names{"as it was given",       "the 90° turn",
                                "the 180° turn",         "the 270° turn",
                                "the vertical mirror",   "the anti-diagonal mirror",
                                "the horizontal mirror", "the diagonal mirror"};
        for (int first = 1; first < 8; ++first) {
            for (int second = 1; second < 8; ++second) {
                press(buttons[first - 1]);
                press(buttons[second - 1]);
                bench().playback().last();
                const turrets::Panel made = turrets::image(
                    turrets::image(given, allSymmetries[first]), allSymmetries[second]);
                for (const Square turret : made.turrets())
                    QCOMPARE(describe(turret), "turret");
                // The panel has no symmetry, so only one image is the same.
                const Symmetry single = *std::ranges::find(allSymmetries, made, [&](Symmetry each) {
                    return turrets::image(given, each);
                });
                QVERIFY(caption().contains(names[static_cast<int>(single)]));
                press("Start again");
            }
        }
        press("Vertical");
        press("90°");
        QVERIFY(caption().endsWith("Together they equal the anti-diagonal mirror."));
        keys("Backspace");
        QCOMPARE(bench().playback().steps(), 1);
        keys("Esc");
        QCOMPARE(state<games::TurretsState>().panel(), given);
    }

    void clicksPlaceAndRemoveAndDragsMove() {
        paste("4 1 3 0 2\n0\n");
        click({0, 1});
        QCOMPARE(vector(), "- 3 0 2");
        drag({1, 3}, {0, 2});
        QCOMPARE(vector(), "2 - 0 2");
        QCOMPARE(describe({0, 2}), "turret, in a clash");
        drag({2, 0}, {3, 1});
        QCOMPARE(vector(), "2 - 2 1");
        keys("Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QCOMPARE(vector(), "1 3 0 2");
    }

    void stepsThroughTheEightImages() {
        paste("5 0 2 4 1 3\n0\n");
        solve();
        QCOMPARE(headline(), "8 different images");
        keys("Right");
        QCOMPARE(caption(), "Image 2 of 8: turned 90° clockwise");
        QCOMPARE(describe({0, 4}), "turret");
        clickRow("Images", 6);
        QCOMPARE(caption(), "Image 7 of 8: horizontal mirror, top ↔ bottom");
        menu({"View", "Label Squares"});
        QVERIFY(find<QTableView>("Images")->currentIndex().data().toString().endsWith("d b e c a"));
        menu({"View", "Label Squares"});
        menu({"Puzzle", "Use the Image as the Panel"});
        QCOMPARE(vector(), "3 1 4 2 0");
    }

    void namesTheSymmetryAndMarksEqualImages() {
        paste("4 1 3 0 2\n0\n");
        solve();
        QCOMPARE(label("detail"), "The panel has quarter-turn symmetry.");
        keys("End");
        QVERIFY(caption().endsWith("(the same as image 5)"));
    }

    void anEditChangesTheImageInSight() {
        paste("5 0 2 4 1 3\n0\n");
        solve();
        keys("Right");
        click({0, 4});
        QCOMPARE(vector(), "- 1 3 0 2");
    }

    void explainsAClash() {
        paste("4 2 0 3 1\n4 0 1 3 2\n0\n");
        QCOMPARE(headline(), "The panel has 2 clashes");
        solve();
        QVERIFY(label("detail").startsWith("Rows 0 and 1 share a diagonal."));
        QCOMPARE(bench().playback().steps(), 0);
    }

    void browsesCompletionsAndReopensOnTheSameOne() {
        keys("Ctrl+2");
        press("Clear");
        solve();
        QCOMPARE(headline(), "92 completions");
        press("Options");
        type("Completion number", "92");
        QCOMPARE(describe({0, 7}), "turret");
        press("Eight images");
        clickRow("Images", 2);
        saveAs("all.gridwright");
        example("Quarter");
        open("all.gridwright");
        QTRY_COMPARE_WITH_TIMEOUT(headline(), "92 completions", timeout);
        QCOMPARE(bench().selected(), 91);
        QVERIFY(caption().startsWith("Image 3 of 8"));
    }

    void theMissingTurretsDropInAndStay() {
        paste("6 1 - - - - 4\n0\n");
        solve();
        QCOMPARE(caption(), "Turret 4 of 4 goes to row 4, column 2.");
        QCOMPARE(describe({0, 1}), "fixed turret");
        QCOMPARE(describe({4, 2}), "turret");
        QVERIFY(!find<QTableView>("Images"));
        keys("PgUp");
        QCOMPARE(describe({4, 2}), "empty");
        restart();
        QVERIFY(caption().startsWith("Turret 3 of 4"));
        press("Eight images");
        QVERIFY(caption().startsWith("Image 1 of 8"));
        press("Combine turns and mirrors");
        QCOMPARE(describe({4, 2}), "turret");
        keys("Esc");
        click({5, 4});
        solve();
        QCOMPARE(caption(), "Turret 1 of 1 goes to row 5, column 4.");
    }

    void theImagesComeBackToThePanelAsGiven() {
        menu({"View", "Animation"});
        paste("5 0 2 4 1 3\n0\n");
        solve();
        bench().playback().seek(6.9);
        keys("Space");
        QTRY_VERIFY_WITH_TIMEOUT(caption().startsWith("Image 1 of 8"), timeout);
        QVERIFY(!bench().playback().isPlaying());
    }

    void completesOrSaysWhyNot() {
        paste("6 1 - - - - -\n0\n");
        press("Fill the rest");
        waitUntilIdle();
        QCOMPARE(vector(), "1 3 5 0 2 4");
        paste("6 0 - - - - -\n0\n");
        press("Fill the rest");
        waitUntilIdle();
        QVERIFY(label("notice").contains("cannot be completed"));
        QCOMPARE(vector(), "0 - - - - -");
    }

    void makesARandomPanelOfTheLargestSize() {
        keys("Ctrl+2");
        type("Size", "100");
        press("Random");
        waitUntilIdle();
        QVERIFY(panel().isFull() && panel().side() == 100 && turrets::clashes(panel()).empty());
        press("Clear");
        solve();
        QCOMPARE(headline(), "At least 100 completions");
    }

    void aContestSetterBuildsAFileAndItsAnswer() {
        paste("4 1 3 0 2\n0\n");
        menu({"Puzzle", "Add Panel"});
        const QAbstractItemModelTester tester(find<QTableView>("Panels")->model());
        for (const Square turret : {Square{0, 2}, {1, 0}, {2, 3}, {3, 1}})
            click(turret);
        press("Add panel");
        solve();
        replyWith("OK");
        keys("Ctrl+Shift+C");
        QVERIFY(message().contains("panel 3 has an empty row"));
        press("Remove panel");
        clickRow("Panels", 0);
        QCOMPARE(vector(), "1 3 0 2");
        saveAs("test.txt");
        QCOMPARE(read("test.txt").simplified(), "4 1 3 0 2 4 2 0 3 1 0");
        clickRow("Panels", 1);
        QVERIFY(!window().isWindowModified());
        solve();
        keys("Ctrl+Shift+C");
        const QByteArray left = "  1  3  0  2\n";
        const QByteArray right = "  2  0  3  1\n";
        QCOMPARE(QApplication::clipboard()->text(), left.repeated(4) + right.repeated(4) + '\n' +
                                                        right.repeated(4) + left.repeated(4) +
                                                        '\n');
    }

    void aSearchCanBeStoppedEditedOrClosed() {
        keys("Ctrl+2");
        type("Size", "60");
        press("Clear");
        press("Solve");
        // Left alone, the search would end by itself with a hundred random completions.
        keys("Esc");
        waitUntilIdle();
        QVERIFY(bench().answerCount() < 100);
        press("Solve");
        interruptSearch([this] { click({5, 5}); });
        press("Clear");
        click({5, 5});
        press("Solve");
        restart();
        QCOMPARE(panel().turrets(), (std::vector<Square>{{5, 5}}));
    }

    void aPlayerFinishesThePanelWithHints() {
        paste("6 1 3 - - - -\n0\n");
        press("Play");
        click({0, 4});
        QCOMPARE(headline(), "4 turrets to place");
        click({3, 0});
        click({5, 5});
        QCOMPARE(hint(), "So that step is wrong. Take it back.");
        QVERIFY(describe({5, 5}).contains("at fault"));
        drag({5, 5}, {5, 4});
        QVERIFY2(hint().endsWith("goes on A."), qPrintable(label("hint")));
        QCOMPARE(tagged("A"), (Region{{2, 5}}));
        press("Do it");
        click({4, 3});
        QCOMPARE(headline(), "Two turrets clash");
        click({4, 2});
        QCOMPARE(headline(), "Panel complete");
    }
};

GRIDWRIGHT_TEST(TurretsTabTest)
#include "turrets_tab_test.moc"
