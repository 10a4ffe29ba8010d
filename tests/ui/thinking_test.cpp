// What helps a player through a hard puzzle.

#include "driver.h"

using namespace gridwright;
using namespace gridwright::ui;

class ThinkingTest : public Driver {
    Q_OBJECT

    void openHardLesson(const char* tabKey) const {
        keys(tabKey);
        lesson(3);
        QTRY_VERIFY_WITH_TIMEOUT(bench().coach().par(), timeout);
    }

    Work work() const { return any::workOf(bench().document().state()); }

private slots:
    void whatIsSupposedIsTakenBackAsOneOrKept() {
        openHardLesson("Ctrl+2");
        click({0, 0}, Qt::RightButton);
        click({3, 0}, Qt::RightButton);
        const Work certain = work();
        press("Suppose");
        click({3, 0});
        click({1, 3});
        click({4, 4}, Qt::RightButton);
        const Work supposed = work();
        QVERIFY(describe({3, 0}).contains("supposed step") &&
                describe({4, 4}).contains("supposed mark"));
        QVERIFY(!describe({0, 0}).contains("supposed"));
        press("Take it back");
        QVERIFY(work() == certain && !bench().coach().isSupposing());
        keys("Ctrl+Z");
        QVERIFY(work() == supposed && bench().coach().isSupposing());
        keys("K");
        QVERIFY(work() == supposed && !describe({3, 0}).contains("supposed"));
    }

    void aSuppositionAndRingsOutlastARestartAndAnotherPuzzle() {
        play("Q8H-R1");
        const Square seat = QueensGame::probe(state<QueensState>(), {}, {}).rest.at(0).corner;
        keys("R");
        click({7, 7});
        keys("R, S");
        click(seat);
        const Jottings jottings = bench().document().jottings();
        QVERIFY(jottings.certain == Work() && jottings.rings.size() == 1);
        restart();
        QVERIFY(bench().document().jottings() == jottings && work().played.size() == 1);
        play("Q8H-R2");
        QVERIFY(bench().document().jottings() == Jottings());
        play("Q8H-R1");
        press("Take it back");
        QVERIFY(work() == Work() && describe({7, 7}).contains("ringed"));
    }

    void aHintThatRefutesTheSuppositionTakesItAllBack() {
        openHardLesson("Ctrl+2");
        press("Suppose");
        click({3, 0});
        click({1, 3});
        hint();
        press("Do it");
        QVERIFY(work() == Work() && !bench().coach().isSupposing());
    }

    void aWinEndsTheSupposition() {
        play("F6E-R1");
        press("Suppose");
        win();
        QVERIFY(!bench().coach().isSupposing());
    }

    void ringsShowWhichSeatsTheyShare() {
        openHardLesson("Ctrl+3");
        QVERIFY2(caption().startsWith("The 3 ringed squares share no seat"), qPrintable(caption()));
        press("Ring");
        click({5, 4});
        QVERIFY(caption().startsWith("The 4 ringed squares share no seat"));
        QVERIFY(!describe({0, 5}).contains("sees") && describe({0, 0}).contains("sees 1 ringed"));
        click({4, 0});
        QVERIFY(caption().startsWith("The ringed squares share the"));
        QVERIFY(describe({0, 0}).contains("sees 2 ringed") && work() == Work());
    }

    void aLongReasonComesASentenceAtATimeAndCanBeTurnedBack() {
        openHardLesson("Ctrl+1");
        keys("H");
        waitUntilIdle();
        QStringList sentences{label("hint")};
        while (!find<QAbstractButton>("Do it")) {
            keys("H");
            sentences << label("hint");
            QCOMPARE(label("hint").count(u'.'), 1);
        }
        QCOMPARE(sentences.size(), 7);
        QVERIFY(!sentences.join(u' ').contains(u':'));
        press("The sentence before");
        QCOMPARE(label("hint"), sentences[5]);
        QVERIFY(describe({4, 4}).startsWith("black") && work() == Work());
        QCOMPARE(bench().document().effort().hints, 1);
    }

    void aMistakeIsRefutedOnTheBoard() {
        openHardLesson("Ctrl+2");
        click({3, 0});
        click({0, 4});
        keys("H");
        waitUntilIdle();
        keys("H, H, H");
        QCOMPARE(label("hint"), "Row 2 needs a turret, and has no free square.");
        QVERIFY(describe({3, 0}).contains("at fault") &&
                describe({1, 3}).contains("supposed step"));
        QVERIFY(!describe({0, 4}).contains("turret"));
        keys("H, H");
        QCOMPARE(work().played, (std::vector<Region>{{{0, 4}}}));
    }

    void aHardPuzzleOffersItsLessonAndComesBackAfterIt() {
        for (const char* id : {"F6H-R1", "T8H-R1", "Q8H-R1"}) {
            play(id);
            hint();
            QVERIFY(!find<QAbstractButton>("Learn the hard rule"));
            press("Do it");
            press("Learn the hard rule");
            QCOMPARE(label("hint"), lessonsFor(bench().kind()).back().guidance);
            win();
            press("Back to your puzzle");
            QCOMPARE(bench().document().puzzleId(), id);
            QVERIFY(bench().isPlayMode() && !find<QAbstractButton>("Learn the hard rule"));
        }
    }

    void thePointerLeavesAWonBoardAlone() {
        play("Q7E-R1");
        win();
        QVERIFY(!tab().board().pointer());
        const Square queen = state<QueensState>().played.back();
        QVERIFY(tab().board().scene()->explain(queen).isEmpty());
    }
};

GRIDWRIGHT_TEST(ThinkingTest)
#include "thinking_test.moc"
