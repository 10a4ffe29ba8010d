// What is known only grows, and what the window says of it is true.

#include "driver.h"
#include "formats/writer.h"
#include "games/flip/flip_game.h"

using namespace gridwright;
using namespace gridwright::ui;

class ResultsTest : public Driver {
    Q_OBJECT

    int length() const { return bench().result()->answers.cost(); }

    Saved savedMoves(const QString& name) const {
        return formats::read(read(name)).file.answer.value();
    }

    /// Runs until the search has bettered its first answer, which the window may never show.
    void searchNoise() {
        pasteNoise();
        const flip::Result atOnce =
            flip::solve(state<FlipState>().picture, {.timeLimit = Deadline::Seconds(0)});
        const auto first = std::ssize(atOnce.moves);
        press("Solve");
        QTRY_VERIFY_WITH_TIMEOUT(bench().result(), timeout);
        QTRY_VERIFY_WITH_TIMEOUT(length() < first, timeout);
    }

    void stopSearch() {
        keys("Esc");
        waitUntilIdle();
    }

private slots:
    void aSecondSearchNeverSavesLess() {
        searchNoise();
        stopSearch();
        saveAs("noise.gridwright");
        const Saved first = savedMoves("noise.gridwright");
        QVERIFY(!first.claim.checkpoint.empty());
        for (const bool restarts : {false, true}) {
            if (restarts)
                restart();
            press("Continue");
            stopSearch();
            keys("Ctrl+S");
            const Saved second = savedMoves("noise.gridwright");
            QVERIFY(second.answers[0].size() <= first.answers[0].size());
            QVERIFY(second.claim.bound >= first.claim.bound);
        }
    }

    void aBetterResultMarksTheFileAsChanged() {
        saveAs("cat.gridwright");
        QVERIFY(!window().isWindowModified());
        solve();
        QVERIFY(window().isWindowModified());
        keys("Ctrl+S");
        solve();
        restart();
        QTRY_COMPARE_WITH_TIMEOUT(headline(), "10 moves, proved fewest", timeout);
        QVERIFY(!window().isWindowModified());
    }

    void undoBringsBackWhatAStrayClickEnded() {
        searchNoise();
        const int found = length();
        click({3, 3});
        click({4, 4});
        QVERIFY(!bench().isBusy() && !bench().result());
        keys("Ctrl+Z, Ctrl+Z");
        QVERIFY(bench().result() && length() <= found);
    }

    void clearShowsAnEmptyBoardThoughThatWasSolvedBefore() {
        keys("Ctrl+2");
        press("Clear");
        solve();
        click({0, 3});
        press("Clear");
        QCOMPARE(headline(), "8 empty rows");
        press("Solve");
        QCOMPARE(headline(), "92 completions");
    }

    void aProvedListOutlivesSolveAndStop() {
        paste("9 9");
        solve();
        keys("F5, Esc");
        waitUntilIdle();
        QCOMPARE(headline(), "5 queens, proved least");
        QCOMPARE(bench().answerCount(), 114);
    }

    void aSearchSaysWhatItIsDoing() {
        paste("26 32");
        press("Solve");
        QTRY_VERIFY_WITH_TIMEOUT(label("time").startsWith("Ruling out 1"), timeout);
    }

    void anAnswerThatIsNotWholeIsWrittenOnlyAfterAWarning() {
        searchNoise();
        stopSearch();
        replyWith("Cancel");
        menu({"File", "Contest", "Save Answer"});
        QVERIFY2(message().contains("not proved to be the fewest"), qPrintable(message()));
    }

    void aHugeAnswerGivesItsSizeAndOneThatCannotFitIsRefused() {
        paste("5 32");
        solve();
        chooseFile("huge.txt");
        replyWith("Cancel");
        menu({"File", "Contest", "Save Answer"});
        QVERIFY2(message().contains("33,554,432 lines"), qPrintable(message()));
        paste("9 32");
        solve();
        chooseFile("huge.txt");
        replyWith("OK");
        menu({"File", "Contest", "Save Answer"});
        QVERIFY2(message().contains("does not fit"), qPrintable(message()));
        QVERIFY(!QFile::exists(path("huge.txt")));
    }

    void aBannerGoesWithItsSubject() {
        paste("6 0 - - - - -\n0\n");
        press("Fill the rest");
        waitUntilIdle();
        keys("Ctrl+1");
        QCOMPARE(label("notice"), "");
        keys("Ctrl+2");
        QVERIFY(label("notice").contains("cannot be completed"));
        click({0, 1});
        QCOMPARE(label("notice"), "");
    }

    void aTitleGoesWithItsPuzzle() {
        paste("Q7E-R1");
        waitUntilIdle();
        keys("Ctrl+E");
        QCOMPARE(window().windowTitle(), "Q7E-R1[*]");
        press("Clear");
        QCOMPARE(window().windowTitle(), "Untitled[*]");
        keys("Ctrl+Z");
        QCOMPARE(window().windowTitle(), "Q7E-R1[*]");
    }

    void noMoreMovesArePlayedThanAFileHolds() {
        flip::Picture picture(3);
        picture.setBlack({1, 1}, true);
        paste(formats::toJson({.state = FlipState{picture, std::vector<flip::Move>(maxSteps)},
                               .mode = formats::Mode::Play}));
        click({2, 2});
        saveAs("long.gridwright");
        const formats::Reading reading = formats::read(read("long.gridwright"));
        QVERIFY(reading.notes.empty() && reading.file.state == bench().document().state());
        QCOMPARE(state<FlipState>().played.size(), maxSteps);
    }

    void whatTryingFewerHasFoundIsKept() {
        paste("7 7");
        bench().solver().learn(
            {Answers({regionsOf({{0, 0}, {1, 1}, {2, 2}, {3, 3}, {4, 4}, {5, 5}, {6, 6}})})});
        press("Try it with fewer");
        type("Queens", "3");
        QTRY_VERIFY_WITH_TIMEOUT(label("summary").startsWith("No placement comes closer"), timeout);
        type("Queens", "4");
        QTRY_VERIFY_WITH_TIMEOUT(label("summary").contains("in 86 ways"), timeout);
        restart();
        QCOMPARE(headline(), "4 queens, not proved least");
        QCOMPARE(bench().answerCount(), 86);
        const Result misses = shelf().results.load(bench().solver().key() + " closest 3", {});
        QVERIFY(misses.proved.isOver);
        QCOMPARE(misses.answers.cost(), queens::findClosest({{7, 7}}, 3).uncovered);
    }

    void aFileShowsItsOwnOfTwoEquallyShortAnswers() {
        solve();
        formats::PuzzleFile file = bench().snapshot().toFile();
        std::ranges::reverse(file.answer.value().answers.at(0));
        write("reversed.gridwright", formats::toJson(file));
        open("reversed.gridwright");
        QCOMPARE(headline(), "10 moves, proved fewest");
        restart();
        QCOMPARE(bench().snapshot().toFile(), file);
        QVERIFY(!window().isWindowModified());
    }
};

GRIDWRIGHT_TEST(ResultsTest)
#include "results_test.moc"
