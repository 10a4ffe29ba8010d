#include "driver.h"
#include "formats/atomic_file.h"
#include "formats/file_name.h"
#include "formats/input_file.h"
#include "formats/writer.h"
#include "games/flip/flip_game.h"
#include "posix_only.h"
#include "queens/checkpoint.h"
#include "ui/shelf/stored_path.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QRandomGenerator>

using namespace gridwright;
using namespace gridwright::ui;

class FilesTest : public Driver {
    Q_OBJECT

    int queensColumns() const { return state<games::QueensState>().puzzle.size.columns; }

private slots:
    void openSwitchesToThePuzzlesTab() {
        write("board.txt", "4x6");
        open("board.txt");
        QCOMPARE(queensColumns(), 6);
        QVERIFY(window().windowTitle().startsWith("board.txt"));
        QVERIFY(!window().isWindowModified());
    }

    void aGuessIsSaid() {
        write("list.txt", "2 4 6 1 3 5");
        open("list.txt");
        QVERIFY(label("notice").contains("from 1"));
        press("Dismiss");
        QCOMPARE(label("notice"), "");
    }

    void aBadFileNamesItsLineAndChangesNothing() {
        solve();
        const games::AnyState before = bench().document().state();
        const QString markup = testing::isWindows ? "&lt;bad.txt" : "<b>bad.txt";
        write(markup, "3\n###\n##\n###\n");
        replyWith("OK");
        open(markup);
        QVERIFY(message().contains(markup) && message().contains("line 3 has 2 cells"));
        QCOMPARE(bench().document().state(), before);
        QVERIFY(bench().result());
    }

    void aFileIsNotBelievedAboutBeingProved() {
        flip::Picture whole(2);
        whole.apply({{0, 0}, 2});
        const Saved cellByCell{{regionsOf({{0, 0}, {0, 1}, {1, 0}, {1, 1}})}, {4, true}};
        write("boast.gridwright", formats::toJson({games::FlipState{whole}, cellByCell}));
        QStringList said;
        connect(&bench(), &Workbench::changed, this, [&] { said << headline(); });
        open("boast.gridwright");
        QTRY_COMPARE_WITH_TIMEOUT(headline(), "1 move, proved fewest", timeout);
        bench().disconnect(this);
        QVERIFY(said.contains("4 moves, fewest by a file's word") &&
                !said.contains("4 moves, proved fewest"));
        QVERIFY(window().isWindowModified());

        const Saved two{{regionsOf({{0, 0}, {1, 1}})}, {2, true, {1}}};
        write("boast.gridwright", formats::toJson({games::QueensState{{{3, 3}}}, two}));
        open("boast.gridwright");
        QTRY_COMPARE_WITH_TIMEOUT(headline(), "1 queen, proved least", timeout);
    }

    void aFalseCheckpointIsThrownAway() {
        // It says that six queens are needed on a chessboard, and that there is one way.
        const queens::Puzzle puzzle{{8, 8}};
        const queens::Placement six{{0, 0}, {0, 1}, {0, 2}, {0, 6}, {2, 5}, {6, 4}};
        queens::SavedSearch lie{6, six, {6, true, {}, {1, 1}, 0, six}};
        queens::pack(six, lie.list);
        const Saved saved{{regionsOf(six)},
                          {.bound = 6, .checkpoint = encode({puzzle, queens::Goal::List}, lie)}};
        write("lie.gridwright", formats::toJson({games::QueensState{puzzle}, saved}));
        open("lie.gridwright");
        QTRY_VERIFY_WITH_TIMEOUT(!bench().result()->restsOnFile(), timeout);
        keys("F5");
        waitUntilIdle();
        QCOMPARE(headline(), "5 queens, proved least");
        QVERIFY(label("detail").startsWith("4,860 placements"));
    }

    void openAsksOnlyAboutChangesToAFile() {
        click({1, 1});
        write("dot.txt", "1\n#\n");
        open("dot.txt");
        press("Play");
        click({0, 0});
        QVERIFY(window().isWindowModified());
        replyWith("Discard");
        open("dot.txt");
        QVERIFY(state<games::FlipState>().played.empty());
        paste("2\n#.\n..\n");
        saveAs("mine");
        click({0, 0});
        const games::AnyState edited = bench().document().state();
        replyWith("Cancel");
        open("dot.txt");
        QCOMPARE(bench().document().state(), edited);
        replyWith("Save");
        open("dot.txt");
        QCOMPARE(state<games::FlipState>().picture.side(), 1);
        QCOMPARE(formats::read(read("mine.gridwright")).file.state, edited);
    }

    void reopeningAFileAfterSavingItShowsWhatWasSaved() {
        write("board.txt", "4\n6\n");
        open("board.txt");
        type("Columns", "7");
        replyWith("Save");
        open("board.txt");
        QCOMPARE(queensColumns(), 7);
    }

    void saveKeepsTheContestFormAndWarnsOfWhatItDrops() {
        write("board.txt", "4\n6\n");
        open("board.txt");
        type("Columns", "7");
        keys("Ctrl+S");
        QCOMPARE(read("board.txt").simplified(), "4 7");
        click({0, 0});
        replyWith("Cancel");
        keys("Ctrl+S");
        QVERIFY(message().contains("pinned"));
        replyWith("Save as Text Anyway");
        keys("Ctrl+S");
        QVERIFY(window().isWindowModified());
    }

    void saveNeverOverwritesAFormThatItCannotWrite() {
        write("state.csv", "1,0\n0,1\n");
        open("state.csv");
        click({0, 0});
        chooseFile("state.gridwright");
        keys("Ctrl+S");
        QCOMPARE(read("state.csv"), "1,0\n0,1\n");
        QVERIFY(!read("state.gridwright").isEmpty());
    }

    void anExampleDoesNotInheritTheOpenFile() {
        saveAs("mine.gridwright");
        example("Key");
        QVERIFY(bench().document().origin()->path.empty());
        keys("Ctrl+Z");
        QCOMPARE(bench().document().origin()->path, formats::pathOf(path("mine.gridwright")));
    }

    void saveNoticesAnotherWriter() {
        saveAs("shared.gridwright");
        write("shared.gridwright", "theirs");
        click({0, 0});
        replyWith("Cancel");
        keys("Ctrl+S");
        QVERIFY(message().contains("changed on disk"));
        QCOMPARE(read("shared.gridwright"), "theirs");
        replyWith("Overwrite");
        keys("Ctrl+S");
        QVERIFY(!window().isWindowModified());
    }

    void whatLandsDuringAQuestionStaysOutOfTheFile() {
        const games::AnyState other = games::FlipState{flip::Picture(3)};
        const std::function<void()> changes[] = {[&] {
                                                     bench().open("New", {{other}, "New"});
                                                 },
                                                 [&] { bench().document().edit("Random", other); }};
        saveAs("mine.gridwright");
        for (const auto& change : changes) {
            write("mine.gridwright", "theirs");
            click({0, 0});
            const games::AnyState meant = bench().document().state();
            onDialog([&](QWidget& box) {
                change();
                for (QAbstractButton* button : box.findChildren<QAbstractButton*>())
                    if (button->text() == "Overwrite")
                        button->click();
            });
            keys("Ctrl+S");
            QCOMPARE(formats::read(read("mine.gridwright")).file.state, meant);
            QVERIFY(bench().document().origin()->path.empty() || window().isWindowModified());
            keys("Ctrl+Z");
            QCOMPARE(bench().document().origin()->path, formats::pathOf(path("mine.gridwright")));
            QVERIFY(!window().isWindowModified());
        }
    }

    void theSuffixIsAddedBeforeAskingToReplace() {
        write("work.gridwright", "precious");
        chooseFile("work");
        replyWith("Cancel");
        onDialog([](QWidget& dialog) { dialog.close(); });
        keys("Ctrl+Shift+S");
        QVERIFY(message().contains("work.gridwright already exists"));
        QCOMPARE(read("work.gridwright"), "precious");
        chooseFile("work");
        replyWith("Replace");
        keys("Ctrl+Shift+S");
        QVERIFY(read("work.gridwright").startsWith('{'));
    }

    void theChosenTypeHoldsForANameWithADot() {
        saveAs("cat v1.2");
        QVERIFY(read("cat v1.2.gridwright").startsWith('{'));
        QVERIFY(QFile::remove(path("cat v1.2.gridwright"))); // The dialog would select it.
        onDialog([this](QWidget& widget) {
            auto& dialog = dynamic_cast<QFileDialog&>(widget);
            dialog.selectNameFilter(dialog.nameFilters().back());
            auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
            field->setText(path("cat v1.2"));
            QTest::keyClick(field, Qt::Key_Return);
        });
        keys("Ctrl+Shift+S");
        QVERIFY(read("cat v1.2.txt").startsWith("10\n"));
        saveAs("cat.in");
        QCOMPARE(read("cat.in"), read("cat v1.2.txt"));
    }

    void anyNameOpensSavesAndComesBack() {
        using testing::isWindows;
        const Path name =
            formats::pathOf(path("")) / (isWindows ? Path(u"řə 👑.txt") : Path(":caf\xE9\x1B.txt"));
        formats::saveBytes(name, "4\n6\n");
        window().openFile(name);
        type("Columns", "7");
        replyWith("Discard");
        restart();
        QVERIFY(window().windowTitle().startsWith(isWindows ? "řə 👑.txt" : ":caf\\xE9\\x1B.txt"));
        type("Columns", "8");
        keys("Ctrl+S");
        QCOMPARE(formats::loadBytes(name).simplified(), "4 8");
        QVERIFY(std::filesystem::remove(name));
    }

    void anyNameSurvivesBeingStoredAsText() {
        NEEDS_POSIX("names that are not Unicode");
        const QByteArrayList pieces =
            QByteArray("a / \xC3\xA9 \xE9 \xC3 \x80 \xFF \xEF\xBB\xBF \xEF\xBF\xBD "
                       "\xED\xB2\x80 \xF4\x8F\xBA\x80 \xF0\x9F\x91\x91 \xC0\xAF")
                .split(' ');
        QRandomGenerator random(1);
        for (int round = 0; round < testing::rounds(2000); ++round) {
            std::string name = "/";
            for (int length = random.bounded(8); length > 0; --length)
                name += pieces[random.bounded(pieces.size())].toStdString();
            QCOMPARE(storedPath(QString::fromUtf8(storedText(name).toUtf8())).string(), name);
        }
        // As version 1.1 wrote them.
        QCOMPARE(storedPath("/café 👑").string(), "/café 👑");
        QCOMPARE(storedPath("/caf\U0010FEE9").string(), "/caf\xE9");
    }

    void aFailedSaveIsToldAndKeepsTheOldFile() {
        NEEDS_POSIX("limit on the size of a file");
        saveAs("kept.gridwright");
        const QByteArray old = read("kept.gridwright");
        click({0, 0});
        std::optional<testing::FileSizeLimit> full(20);
        onDialog([&](QWidget& box) {
            full.reset();
            box.close();
        });
        keys("Ctrl+S");
        full.reset();
        QVERIFY(message().contains("was not saved"));
        QCOMPARE(read("kept.gridwright"), old);
        QVERIFY(window().isWindowModified());
    }

    void copyAndPasteKeepEverythingInThePuzzle() {
        for (const char* key : {"Ctrl+1", "Ctrl+2", "Ctrl+3"}) {
            keys(key);
            click({1, 1});
            const games::AnyState copied = bench().document().state();
            keys("Ctrl+C, Ctrl+Z, Ctrl+1, Ctrl+V");
            QCOMPARE(bench().document().state(), copied);
        }
    }

    void aCopiedAnswerPastesBack() {
        for (const char* key : {"Ctrl+1", "Ctrl+2", "Ctrl+3"}) {
            keys(key);
            const games::AnyState before = bench().document().state();
            solve();
            keys("Ctrl+Shift+C, Ctrl+V");
            QCOMPARE(bench().document().state(), before);
        }
    }

    void pastedNonsenseIsRefused() {
        replyWith("OK");
        paste("hello");
        QVERIFY(message().contains("Pasted text: the text is in no form that Gridwright reads"));
        QVERIFY(!bench().document().history().canUndo());
    }

    void aDroppedFileOpens() {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(write("drop.txt", "3 9"))});
        QT_WARNING_PUSH
        QT_WARNING_DISABLE_DEPRECATED // Qt 6.4 lacks the constructor that 6.12 prefers.
            QDragEnterEvent enter(QPoint(50, 50), Qt::CopyAction, &data, Qt::LeftButton, {});
        QT_WARNING_POP
        QApplication::sendEvent(&window(), &enter);
        QVERIFY(enter.isAccepted());
        QDropEvent drop({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window(), &drop);
        QTRY_COMPARE(window().tabs().currentIndex(), 2);
        QTRY_COMPARE(queensColumns(), 9);
    }

    void theBannerSwitchesToTheOtherReadingAndBack() {
        write("board.txt", "4\n.*..\n....\n....\n....\n");
        open("board.txt");
        QCOMPARE(bench().kind(), games::kind<games::FlipGame>);
        press("Open in Turrets");
        const auto panel = [this] { return state<games::TurretsState>().panel(); };
        QCOMPARE(panel().column(0), 1);
        press("Read as Blocked");
        QVERIFY(panel().isBlocked({0, 1}) && panel().turrets().empty());
        QVERIFY(label("notice").contains("board.txt: \"*\" was read as a blocked square."));
        QVERIFY(!label("notice").contains("--marked") && !label("notice").contains("as a turret"));
        press("Read as Turrets");
        QCOMPARE(panel().column(0), 1);

        click({3, 3}); // An edit ends the offer, which would now replace it.
        QVERIFY(!find<QAbstractButton>("Read as Blocked"));
        keys("Ctrl+1");
        QVERIFY(!find<QAbstractButton>("Open in Turrets"));
    }

    void onlyAReadingThatTheTextAllowsIsOffered() {
        paste("[2, 4, 1, 3]");
        QVERIFY(label("notice").contains("counted from 1"));
        QVERIFY(!find<QAbstractButton>("Count from 0"));
        paste("*...\n.*..\n....\n...."); // As turrets, these would clash.
        press("Open in Turrets");
        QVERIFY(state<games::TurretsState>().panel().isBlocked({1, 1}));
        press("Read as Turrets");
        QCOMPARE(state<games::TurretsState>().panel().column(1), 1);
        paste("letting n = 5\nletting init = [[1, 4]]");
        press("Count from 1");
        press("Read as Blocked");
        QCOMPARE(state<games::TurretsState>().panel().blocked(), (std::vector<Square>{{0, 3}}));
    }

    void aFileThatIsTwoPuzzlesOpensAsEitherAfterAnEdit() {
        write("both.txt", ".#..\n...#\n#...\n..#.\n");
        open("both.txt");
        click({0, 0});
        keys("Ctrl+2");
        open("both.txt");
        QCOMPARE(state<games::TurretsState>().panel().column(0), 1);
    }
};

GRIDWRIGHT_TEST(FilesTest)
#include "files_test.moc"
