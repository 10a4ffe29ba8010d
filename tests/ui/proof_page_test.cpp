#include "driver.h"
#include "formats/proofs/verifier.h"
#include "ui/proof/case_outline.h"
#include "ui/queens/queens_scene.h"

#include <QAbstractItemModelTester>

using namespace gridwright;
using namespace gridwright::ui;

class ProofPageTest : public Driver {
    Q_OBJECT

    void explain(const QString& puzzle, const QString& offer = "Why not fewer?") {
        paste(puzzle);
        solve();
        press(offer);
        QTRY_VERIFY_WITH_TIMEOUT(!tab().isBusy(), timeout);
    }

    CaseOutline* outline() const { return find<CaseOutline>("Cases"); }

    /// Every page has words without a gap, and can be drawn.
    void readEveryPage() {
        for (int step = 0; step <= bench().playback().steps(); ++step) {
            bench().playback().seek(step);
            QVERIFY2(!caption().isEmpty() && !caption().contains(u'%'), qPrintable(caption()));
            QCOMPARE(outline()->currentIndex().data().toString(),
                     bench().timeline()->heading(step));
            const auto* words = find<QLabel>("caption");
            QTRY_VERIFY(words->heightForWidth(words->width()) <= words->height());
            tab().board().repaint();
        }
    }

    void give(const QByteArray& proof) {
        write("why.proof", proof);
        open("why.proof");
        QTRY_VERIFY_WITH_TIMEOUT(!tab().isBusy(), timeout);
    }

private slots:
    void aProofThatIsOpenedIsVerifiedAndShown() {
        for (const auto& [puzzle, offer] : {std::pair("5 5", "Why not fewer?"),
                                            {"3 ### #.# ###", "Why not fewer?"},
                                            {"Q...\n....\n...x\n....", "Why is it impossible?"}}) {
            explain(puzzle, offer);
            const AnyState asked = bench().document().state();
            const int pages = bench().playback().steps();
            const QString name = keyOf(bench().kind()) + ".proof";
            chooseFile(name);
            press("Save Proof…");
            QTRY_VERIFY_WITH_TIMEOUT(!tab().isBusy(), timeout);
            paste("7 3");

            give(read(name));
            QCOMPARE(bench().document().state(), asked);
            QCOMPARE(label("ruling"), "The proof holds");
            QCOMPARE(bench().playback().steps(), pages);
            QCOMPARE(label("summary"), "");
            readEveryPage();
        }
    }

    void onlyAProofThatHoldsIsShown() {
        const QByteArray start = "gridwright-proof 1\nqueens 4 4\npinned 0:0\nneeds 2\n";
        give(start + "close 1:3=7\nend\n");
        QCOMPARE(label("finding"), "why.proof shows in 1 case that no answer has fewer than 2.");
        QVERIFY(label("summary").contains("not those that Gridwright takes"));
        readEveryPage();

        give(start + "close 0:3=1\nend\n");
        QCOMPARE(label("ruling"), "The proof does not hold");
        QVERIFY(label("finding").contains("line 5") && !outline());
        give(start);
        QCOMPARE(label("ruling"), "The proof cannot be read");

        const AnyState before = bench().document().state();
        replyWith("OK");
        paste("gridwright-proof 1\nturrets 4 4\npinned 0:0 0:1\nimpossible\nclash 0:1\nend\n");
        QVERIFY(message().contains("gridwright-cli verify"));
        QCOMPARE(bench().document().state(), before);
    }

    void stepsThroughTheCasesOfQueens() {
        explain("5 5");
        const QAbstractItemModelTester tester(outline()->model());
        QVERIFY(caption().contains("with 2 queens"));
        QVERIFY(caption().contains("We call a square open"));
        keys("Right, Right");
        QTRY_VERIFY(outline()->currentIndex().data().toString().startsWith("Case 1: Queen on"));
        QVERIFY(caption().contains("Suppose a queen stands on"));
        QVERIFY(caption().contains("mirroring"));
        readEveryPage();
        QVERIFY(caption().contains("at least 3 queens"));
        const auto& answer = dynamic_cast<const QueensScene&>(*tab().board().scene());
        QVERIFY(answer.placed.size() == 3 && queens::uncovered({5, 5}, answer.placed).empty());

        QTest::mouseClick(outline()->viewport(), Qt::LeftButton, {},
                          outline()->visualRect(outline()->model()->index(2, 0)).center());
        QCOMPARE(bench().playback().step(), 2);
        keys("Esc");
        QVERIFY(!outline());
        QVERIFY(!bench().isPresenting());
    }

    void saysWhatASquareWouldCollect() {
        explain("6 6");
        bench().playback().seek(2);
        QVERIFY(caption().endsWith("2 × 12 = 24 of them, and 24 is less than 25."));
        const ScenePtr scene = tab().board().scene();
        int numbered = 0;
        for (const Square square : queens::uncovered({6, 6}, {})) {
            QVERIFY(scene->explain(square).contains("would collect"));
            numbered += describe(square).contains("number ") ? 1 : 0;
        }
        QVERIFY(numbered > 2);
        QTest::mouseMove(tab().board().viewport(), pointOf({2, 3}));
        QTRY_VERIFY(caption().contains("A queen on 2:3 would collect"));
    }

    void countsTheDotsOfAPicture() {
        explain("3\n###\n#.#\n###\n");
        bench().playback().seek(2);
        QVERIFY2(caption().contains("8 circled dots"), qPrintable(caption()));
        QVERIFY(tab().board().scene()->explain({0, 0}).contains("3×3"));
        QVERIFY(tab().board().scene()->explain({0, 0}).contains("1 + 1 + 1 + 1 = 4"));
        readEveryPage();
    }

    void foldsTheCasesOfAPanel() {
        explain("6\n0 - - - - -\n0\n", "Why is it impossible?");
        const QAbstractItemModel& model = *outline()->model();
        const QAbstractItemModelTester tester(outline()->model());
        const QModelIndex split = model.index(1, 0);
        QVERIFY(model.hasChildren(split) && !outline()->isExpanded(split));
        bench().playback().seek(2);
        QVERIFY(outline()->isExpanded(split));
        QVERIFY(split.data().toString().startsWith("Case 1: "));
        QVERIFY(model.index(0, 0, split)
                    .data()
                    .toString()
                    .contains(QRegularExpression("^Case 1.1: |^In case 1: ")));
        readEveryPage();
        QVERIFY(caption().contains("cannot be completed"));
    }

    void anAudienceSeesTheVerdictAndCanAskWhy() {
        paste("6 6");
        keys("F11, Ctrl+Return");
        waitUntilIdle();
        QCOMPARE(headline(), "3 queens, proved least");
        press("Why not fewer?");
        QTRY_VERIFY_WITH_TIMEOUT(outline(), timeout);
        QVERIFY(find<QLabel>("caption")->font().pointSizeF() >
                find<QLabel>("summary")->font().pointSizeF());
        keys("Esc, F11");
        keys("W");
        QTRY_VERIFY_WITH_TIMEOUT(outline(), timeout);
    }

    void savesAProofThatHolds() {
        explain("5 5");
        chooseFile("five");
        press("Save Proof…");
        QTRY_COMPARE_WITH_TIMEOUT(label("summary"), "Saved as five.proof.", timeout);
        formats::ProofLines lines(formats::sourceOf(read("five.proof")));
        const proofs::Claim claim = formats::readClaim(lines);
        QCOMPARE(claim.needed, 3);
        QVERIFY(formats::verifySteps(lines, claim) > 1);
    }

    void quittingAsksWhileAProofIsBeingSaved() {
        paste("13 13");
        solve();
        press("Why not fewer?");
        keys("Esc");
        waitUntilIdle();
        chooseFile("long");
        press("Save Proof…");
        replyWith("Cancel");
        keys("Ctrl+Q");
        QVERIFY(message().contains("still being written") && window().isVisible() &&
                tab().isBusy());
    }

    void stopsAndTriesAgain() {
        paste("7 7");
        solve();
        press("Why not fewer?");
        QVERIFY(tab().isBusy());
        tab().stop();
        QTRY_VERIFY_WITH_TIMEOUT(!tab().isBusy(), timeout);
        if (!outline()) { // The proof may have been quicker than the stop.
            QVERIFY(label("summary").startsWith("Stopped"));
            press("Try Again");
        }
        QTRY_VERIFY_WITH_TIMEOUT(outline(), timeout);
    }

    void isOfferedOnlyForAProvedResult() {
        paste("5 5");
        QVERIFY(!find<QAbstractButton>("Why not fewer?"));
        explain("4 4");
        paste("5 6");
        QVERIFY(!outline() && !find<QAbstractButton>("Why not fewer?"));
    }
};

GRIDWRIGHT_TEST(ProofPageTest)
#include "proof_page_test.moc"
