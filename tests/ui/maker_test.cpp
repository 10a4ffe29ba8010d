// Making a puzzle of one's own, and sending it.

#include "driver.h"
#include "formats/challenge.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

using namespace gridwright;
using namespace gridwright::ui;

class MakerTest : public Driver {
    Q_OBJECT

    AnyState shown() const { return bench().document().state(); }

    void awaitGrade(const QString& start) const {
        QTRY_VERIFY2_WITH_TIMEOUT(label("grade").startsWith(start), qPrintable(label("grade")),
                                  timeout);
    }

    void makeFair(const QString& level) const {
        press(level);
        press("Make it fair");
        waitUntilIdle();
    }

private slots:
    void theGradeFollowsEachEditAndShowsWhereTwoSolutionsDiffer() {
        paste("4\n- - - -\n0\n");
        solve();
        menu({"Puzzle", "Make a Puzzle"});
        awaitGrade("Several solutions");
        const auto isShown = [this](Square square) {
            return describe(square).contains("supposed");
        };
        const bool isFirstLeft = isShown({0, 1});
        QVERIFY(!bench().result() && isShown({0, 2}) != isFirstLeft);
        press("The second");
        QVERIFY(isShown({0, 2}) == isFirstLeft && isShown({0, 1}) != isFirstLeft);
        click({0, 1}, Qt::RightButton);
        awaitGrade("One solution");
        QVERIFY(state<TurretsState>().panel().turrets().empty() && !isShown({0, 2}));
        click({0, 0});
        awaitGrade("No solution");
        keys("Ctrl+Z, Ctrl+Z");
        awaitGrade("Several solutions");
        keys("Esc");
        QTRY_COMPARE_WITH_TIMEOUT(headline(), "2 completions", timeout);
    }

    void aPuzzleIsMadeSentAndSolvedByItsHints_data() {
        QTest::addColumn<QString>("tabKey");
        for (const char* key : {"Ctrl+1", "Ctrl+2", "Ctrl+3"})
            QTest::newRow(key) << key;
    }

    void aPuzzleIsMadeSentAndSolvedByItsHints() {
        QFETCH(const QString, tabKey);
        keys(tabKey);
        const AnyState painted = shown();
        press("Make a puzzle of it");
        makeFair("Hard");
        makeFair("Easy");
        awaitGrade("One solution · Easy");
        const AnyState fair = shown();
        keys("Ctrl+Z");
        QVERIFY(shown() == painted);
        keys("Ctrl+Y");
        solve();
        restart();
        QVERIFY(shown() == fair);
        bench().document().effort() = {100, 2};
        menu({"Edit", "Copy as a Challenge"});

        dataFolder = path("friend");
        switchWindow();
        play("Have a go: " + QApplication::clipboard()->text() + " :)");
        QVERIFY(shown() == fair && bench().isPlayMode() && !bench().solver().result());
        QVERIFY(bench().document().effort().hints == 0 &&
                bench().document().effort().seconds < 100);
        while (bench().coach().canHint()) {
            hint();
            QCOMPARE(bench().coach().hint().value().kind, Hint::Kind::Deduced);
            press("Do it");
        }
        QCOMPARE(bench().coach().phase(), Phase::Won);
        press("Copy your result");
        play(QApplication::clipboard()->text());
        QVERIFY(shown() == fair);
    }

    void aStopOrAnEditLeavesThePuzzleAlone() {
        pasteNoise();
        const AnyState before = shown();
        menu({"Puzzle", "Make a Puzzle"});
        press("Make it fair");
        press("Stop");
        QVERIFY(!tab().isBusy() && shown() == before);
        press("Make it fair");
        click({0, 0});
        QVERIFY(!tab().isBusy() && state<FlipState>().given.empty() && shown() != before);
    }

    void givenMovesLeaveThePictureAndAreInTheSavedAnswer() {
        const flip::Picture cat = state<FlipState>().picture;
        press("Make a puzzle of it");
        makeFair("Easy");
        QVERIFY(state<FlipState>().picture == cat);
        solve();
        QVERIFY2(label("detail").contains("given move"), qPrintable(label("detail")));
        replyWith("Copy It Anyway");
        keys("Ctrl+Shift+C");
        const auto moves = std::ssize(state<FlipState>().given) + bench().result()->answers.cost();
        QTRY_COMPARE_WITH_TIMEOUT(QApplication::clipboard()->text().section(u'\n', 0, 0),
                                  QString::number(moves), timeout);
        click({0, 0});
        QVERIFY(state<FlipState>().given.empty());
        QVERIFY(std::ranges::any_of(tab().findChildren<QLabel*>(), [](const QLabel* each) {
            return each->isVisible() && each->text().contains("given moves are gone");
        }));
    }

    void aGameIsNotForfeitedForNothing() {
        play("T8M-R1");
        onDialog([](QWidget& dialog) {
            QTest::mouseClick(dialog.findChild<QButtonGroup*>()->button(2), Qt::LeftButton);
            QTest::keyClick(dialog.findChild<QComboBox*>("puzzles"), Qt::Key_C);
            QCOMPARE(dialog.findChild<QComboBox*>("puzzles")->currentText(), "Challenges");
            dialog.close();
        });
        keys("Ctrl+Shift+E, Ctrl+E");
        menu({"Puzzle", "Make a Puzzle"});
        awaitGrade("One solution · Medium");
        makeFair("Hard");
        QVERIFY(!bench().hasSeenSolution());
    }

    void aSheetAsksBeforeItShowsTheOpenGamesKeyHoweverItsLineIsTyped() {
        play("T8M-R1");
        const QString typed = formats::toChallenge(bench().document().puzzle())
                                  .replace(u'1', u'l')
                                  .replace(u'-', QStringLiteral("-\n"));
        onDialog([typed](QWidget& dialog) {
            QTest::mouseClick(dialog.findChild<QButtonGroup*>()->button(2), Qt::LeftButton);
            QTest::keyClick(dialog.findChild<QComboBox*>("puzzles"), Qt::Key_C);
            QApplication::clipboard()->setText(typed);
            // The question can only be answered once this has returned.
            dialog.setProperty("isServed", true);
            QTimer::singleShot(0, &dialog, [&dialog] {
                QTest::keyClick(dialog.findChild<QPlainTextEdit*>(), Qt::Key_V,
                                Qt::ControlModifier);
                dialog.close();
            });
        });
        replyWith("Show It");
        keys("Ctrl+Shift+E, Ctrl+E");
        QVERIFY(bench().hasSeenSolution());
    }

    void aPicturesSharedLineOpensIt() {
        openCard(Library::Section::Pictures, "Glasses");
        win();
        press("Copy your result");
        const QString line = QApplication::clipboard()->text();
        play("F6E-R1");
        play(line);
        QVERIFY(label("puzzleName") == "Glasses · Easy" && !hasGame(shown()));
    }

    void aChallengeCanBeTypedAndASlipIsRefused() {
        const queens::Puzzle board{{5, 5}, {{0, 0}}};
        const QString line = formats::toChallenge(board);
        const AnyState before = shown();
        replyWith("OK");
        paste(line.chopped(1));
        QVERIFY(shown() == before);
        keys("Ctrl+G");
        onDialog([line](QWidget& dialog) {
            auto* field = dialog.findChild<QLineEdit*>("id");
            field->setFocus();
            QTest::keyClicks(field, line.chopped(1).toLower() + '\r');
            QVERIFY(dialog.isVisible());
            QTest::keyClicks(field, line.right(1) + '\r');
        });
        keys("Ctrl+N");
        QVERIFY(bench().document().puzzle() == AnyPuzzle(board));
    }
};

GRIDWRIGHT_TEST(MakerTest)
#include "maker_test.moc"
