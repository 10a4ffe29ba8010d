// Every puzzle keeps its place, and nothing replaces it.

#include "driver.h"
#include "formats/writer.h"
#include "ui/queens/kept_tables.h"

#include <QLineEdit>
#include <QListView>
#include <QSpinBox>

using namespace gridwright;
using namespace gridwright::ui;

class ShelfTest : public Driver {
    Q_OBJECT

    AnyState shown() const { return bench().document().state(); }
    formats::Effort& effort() const { return bench().document().effort(); }

    void go(const QString& key) {
        keys(key);
        waitUntilIdle();
    }

    /// Each entry's title and standing.
    QStringList recent() {
        QStringList lines;
        onDialog([&](QWidget& dialog) {
            const QAbstractItemModel* model = cardsIn(dialog).model();
            for (int row = 0; row < model->rowCount(); ++row) {
                const QModelIndex index = model->index(row, 0);
                lines << index.data().toString() + ": " +
                             index.data(Qt::AccessibleDescriptionRole)
                                 .toString()
                                 .section('\n', 1)
                                 .section(',', 0, 0);
            }
            dialog.close();
        });
        keys("Ctrl+Shift+O");
        return lines;
    }

    /// Clicks the entry, and presses the key.
    void inRecent(int row, Qt::Key key) {
        onDialog([=](QWidget& dialog) {
            QListView* list = &cardsIn(dialog);
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                              list->visualRect(list->model()->index(row, 0)).center());
            // The driver cannot serve a second dialog from within this call.
            dialog.setProperty("isServed", true);
            QTimer::singleShot(0, &dialog, [list, key, &dialog] {
                QVERIFY(QTest::qWaitForWindowActive(&dialog));
                QTest::keyClick(list, key);
                dialog.close();
            });
        });
    }

    void openRecent(int row) {
        inRecent(row, Qt::Key_Return);
        menu({"File", "Library"});
    }

private slots:
    void aPaintingOutlivesTodaysPuzzleAndARestart() {
        for (const int column : {0, 3, 4}) {
            click({0, column});
            tab().keeper().keep();
        }
        const AnyState painting = shown();
        menu({"Puzzle", "Today"});
        waitUntilIdle();
        restart();
        QCOMPARE(dayOf(tab().supply().id().value()), QDate::currentDate());
        QCOMPARE(recent(), QStringList{"Untitled: Not yet solved"});
        openRecent(0);
        QVERIFY(shown() == painting && !bench().isPlayMode());
    }

    void clearKeepsThePaintingAndWhatIsUntouchedIsNotListed() {
        click({0, 0});
        const AnyState painting = shown();
        for (const char* button : {"Random", "Random", "Clear"})
            press(button);
        example("Key");
        QCOMPARE(recent().size(), 1);
        openRecent(0);
        QVERIFY(shown() == painting);
    }

    void theDailyKeepsItsGameClockAndHints() {
        go("Ctrl+2, Ctrl+T");
        hint();
        press("Do it");
        effort().seconds = 70;
        const AnyState played = shown();
        go("N");
        go("Ctrl+T");
        QVERIFY(shown() == played && effort().hints == 1 && effort().seconds >= 70);
        win();
        go("N");
        restart();
        QVERIFY(recent().value(0).contains("Won in 1:"));
        go("Ctrl+2, Ctrl+T");
        QTRY_VERIFY_WITH_TIMEOUT(label("hint").endsWith("with 1 hint."), timeout);
        QVERIFY(shelf().record.lines().at(0).solved == 1 &&
                !shelf().record.lines().at(0).bestSeconds);
    }

    void aSolutionOnceSeenIsNotForgotten() {
        go("Ctrl+2, Ctrl+T");
        replyWith("Show It");
        go("F5");
        go("Esc, N");
        go("Ctrl+T");
        win();
        QVERIFY(label("hint").endsWith("after seeing the solution.") &&
                shelf().record.lines().empty());
    }

    void aPasteTakesNothingFromTheGameAndLeavesItAsItIs() {
        play("Q7E-R1");
        hint();
        press("Do it");
        const AnyState played = shown();
        keys("Ctrl+C, Ctrl+V");
        QVERIFY(!hasGame(shown()) && effort().hints == 0);
        play("Q7E-R1");
        QVERIFY(shown() == played && effort().hints == 1);
        play("Q7E-R1");
        QCOMPARE(recent().size(), 2);
    }

    void anEditLeavesTheGameOnTheShelf() {
        play("T8E-R1");
        hint();
        press("Do it");
        const AnyState played = shown();
        keys("Ctrl+E");
        type("Size", "9");
        restart();
        play("T8E-R1");
        QVERIFY(shown() == played);
    }

    void aWrongIdIsDroppedAndWinsNothing() {
        flip::Picture dot(1);
        dot.setBlack({0, 0}, true);
        paste(formats::toJson(
            {.state = FlipState{dot}, .mode = formats::Mode::Play, .puzzleId = "F12H-R7"}));
        win();
        QTRY_COMPARE_WITH_TIMEOUT(bench().document().puzzleId(), "", timeout);
        QVERIFY(shelf().record.lines().empty());
    }

    void aTrueIdFromAFileCounts() {
        const PuzzleId id = PuzzleId::parse("T6E-R1").value();
        paste(formats::toJson({.state = generate(id, {}).value(),
                               .mode = formats::Mode::Play,
                               .puzzleId = id.text()}));
        win();
        QTRY_COMPARE_WITH_TIMEOUT(shelf().record.lines().size(), 1, timeout);
    }

    void aPasteOfTheOpenPuzzleBringsItsIdAndHints() {
        const PuzzleId id = PuzzleId::parse("T6E-R1").value();
        formats::PuzzleFile file{generate(id, {}).value()};
        paste(formats::toJson(file));
        file.puzzleId = id.text();
        file.effort.hints = 2;
        paste(formats::toJson(file));
        QCOMPARE(bench().document().puzzleId(), id.text());
        QCOMPARE(bench().document().effort().hints, 2);
    }

    void provedResultsComeBackProvedAndWhole() {
        solve();
        paste("8 11");
        solve();
        paste("4 0 - - -\n0\n");
        solve();
        restart();
        QCOMPARE(headline(), "The panel cannot be completed");
        keys("Ctrl+1");
        QCOMPARE(headline(), "10 moves, proved fewest");
        keys("Ctrl+3");
        QCOMPARE(headline(), "6 queens, proved least");
        QTRY_COMPARE_WITH_TIMEOUT(bench().answerCount(), 42'951, timeout);
        QVERIFY(!label("detail").contains("file"));
    }

    void anEditLeavesTheSearchedPuzzleOnTheShelf() {
        paste("6 6");
        solve();
        click({3, 3});
        keys("Ctrl+Z");
        click({0, 0});
        click({1, 2});
        restart();
        QCOMPARE(recent(), (QStringList{"Untitled: Not yet solved", "Pasted puzzle: Searched"}));
        openRecent(1);
        QTRY_COMPARE_WITH_TIMEOUT(bench().answerCount(), 4, timeout);
    }

    void aBlankLineInTheFileCostsNothing() {
        write("board.txt", "26 32\n");
        open("board.txt");
        press("Solve");
        QTRY_VERIFY_WITH_TIMEOUT(bench().answerCount() > 0, timeout);
        write("board.txt", "26 32\n\n");
        restart();
        QVERIFY(find<QAbstractButton>("Continue") && bench().answerCount() > 0);
        QCOMPARE(recent(), (QStringList{"board.txt: Search stopped", "Untitled: Search stopped"}));
    }

    void aFileClosedInMidSearchGetsTheLastFindings() {
        paste("26 32");
        saveAs("long.gridwright");
        press("Solve");
        QTRY_VERIFY_WITH_TIMEOUT(bench().answerCount() > 0, timeout);
        replyWith("Save");
        QVERIFY(window().close());
        const Facts saved = formats::read(read("long.gridwright")).file.answer.value().claim;
        QVERIFY(!saved.checkpoint.empty());
        QVERIFY(saved.checkpoint == bench().result()->proved.checkpoint);
    }

    void aFileComesBackWithItsUnsavedChanges() {
        saveAs("mine.gridwright");
        const AnyState saved = shown();
        click({0, 0});
        const AnyState changed = shown();
        go("Ctrl+T");
        restart();
        QCOMPARE(recent(), QStringList{"mine.gridwright: Changes not saved"});
        open("mine.gridwright");
        QVERIFY(shown() == changed && window().isWindowModified());
        QVERIFY(label("notice").contains("as you left it"));
        replyWith("Discard");
        open("mine.gridwright");
        QVERIFY(shown() == saved && !window().isWindowModified());
        QCOMPARE(recent(), QStringList{"mine.gridwright: Not yet solved"});
    }

    void aNameFollowsThePaintingAndRemovingForgetsIt() {
        click({0, 0});
        inRecent(0, Qt::Key_F2);
        onDialog(
            [](QWidget& dialog) { QTest::keyClicks(dialog.findChild<QLineEdit*>(), "Tom\r"); });
        keys("Ctrl+Shift+O");
        QCOMPARE(window().windowTitle(), "Tom[*]");
        click({0, 3});
        solve();
        restart();
        QCOMPARE(recent(), QStringList{"Tom: Searched"});
        inRecent(0, Qt::Key_Delete);
        replyWith("Remove");
        keys("Ctrl+Shift+O");
        restart();
        QCOMPARE(recent(), QStringList());
    }

    void aStartDoesNotReorderRecent() {
        paste("5 5");
        solve();
        tab().keeper().keep();
        keys("Ctrl+1");
        solve();
        const QStringList before = recent();
        QCOMPARE(before, (QStringList{"Cat: Searched", "Pasted puzzle: Searched"}));
        restart();
        QCOMPARE(recent(), before);
    }

    void aWonLessonStartsAgain() {
        lesson(0);
        win();
        keys("N");
        lesson(0);
        QVERIFY(!hasGame(shown()));
    }

    void recentReadsOnlyWhatIsScrolledTo() {
        constexpr int count = 150;
        for (int index = 0; index < count; ++index) {
            // A slow disk would take minutes to sync each of so many writes.
            shelf().store.write([](Database& file) { file.run("PRAGMA synchronous = OFF"); });
            for (const bool isListed : {true, false})
                shelf().entries.keep({.file = {QueensState{{{1 + index / 16, 1 + index % 16}}}},
                                      .isEdited = isListed,
                                      .used = nextMoment()});
        }
        QVERIFY(recent().size() < count);
        inLibrary(Library::Section::Yours, [](CardList& list) {
            QVERIFY(QTest::qWaitFor(
                [&] {
                    QTest::keyClick(&list, Qt::Key_End);
                    return list.count() == count;
                },
                timeout));
        });
        QCOMPARE(sql("SELECT 1 FROM entries WHERE listed = 0").size(), 100);
    }

    void theTableOfBoardsOutlivesARestart() {
        keys("Ctrl+3");
        menu({"Puzzle", "A Table"});
        type("Most rows", "9");
        waitForTable();
        restart();
        QVERIFY(keptTable(shelf().store, {{8, 9}, {10, 12}}, {}).isSettled());
        menu({"Puzzle", "A Table"});
        QTRY_VERIFY(find<QSpinBox>("Most rows"));
        QCOMPARE(find<QSpinBox>("Most rows")->value(), 9);
    }
};

GRIDWRIGHT_TEST(ShelfTest)
#include "shelf_test.moc"
