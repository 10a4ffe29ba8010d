#include "driver.h"
#include "format/writer.h"
#include "ui/flip/pictures.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QMimeData>
#include <QSpinBox>

#include <sys/resource.h>

using namespace gridwright;
using namespace gridwright::ui;

namespace {

QByteArray png(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

} // namespace

class FilesTest : public Driver {
    Q_OBJECT

    int queensColumns() const { return sheet<format::QueensSheet>().puzzle.size.columns; }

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
        const format::Sheet before = bench().document().sheet();
        write("<b>bad.txt", "3\n###\n##\n###\n");
        replyWith("OK");
        open("<b>bad.txt");
        QVERIFY(message().contains("<b>bad.txt") && message().contains("line 3 has 2 cells"));
        QCOMPARE(bench().document().sheet(), before);
        QVERIFY(bench().answer());
    }

    void aFileIsNotBelievedAboutBeingProved() {
        flip::Picture whole(2);
        whole.apply({{0, 0}, 2});
        const format::FlipAnswer cellByCell{{{{0, 0}}, {{0, 1}}, {{1, 0}}, {{1, 1}}}, 4};
        write("boast.gridwright", format::toJson({format::FlipSheet{whole}, cellByCell}));
        open("boast.gridwright");
        QCOMPARE(headline(), "4 moves, saved earlier");
        QTRY_VERIFY_WITH_TIMEOUT(label("detail").contains("but 1 would do"), patience);

        const format::QueensAnswer two{{{{0, 0}, {1, 1}}}, 0, 2, 1};
        write("boast.gridwright", format::toJson({format::QueensSheet{{{3, 3}}}, two}));
        open("boast.gridwright");
        QTRY_VERIFY_WITH_TIMEOUT(label("detail").contains("But 1 would do"), patience);
        QCOMPARE(headline(), "2 queens, saved earlier");
    }

    void openAsksAboutUnsavedWork() {
        click({0, 0});
        const format::Sheet edited = bench().document().sheet();
        write("dot.txt", "1\n#\n");
        replyWith("Cancel");
        open("dot.txt");
        QCOMPARE(bench().document().sheet(), edited);
        replyWith("Save");
        chooseFile("mine");
        open("dot.txt");
        QCOMPARE(sheet<format::FlipSheet>().picture.side(), 1);
        QCOMPARE(format::read(read("mine.gridwright")).file.sheet, edited);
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
        QVERIFY(window().isWindowModified());
    }

    void saveNeverOverwritesAFormThatItCannotWrite() {
        write("sheet.csv", "1,0\n0,1\n");
        open("sheet.csv");
        click({0, 0});
        chooseFile("sheet.gridwright");
        keys("Ctrl+S");
        QCOMPARE(read("sheet.csv"), "1,0\n0,1\n");
        QVERIFY(!read("sheet.gridwright").isEmpty());
    }

    void anExampleDoesNotInheritTheOpenFile() {
        saveAs("mine.gridwright");
        menu({"Examples", "Key"});
        QVERIFY(bench().document().origin().path.isEmpty());
        keys("Ctrl+Z");
        QCOMPARE(bench().document().origin().path, path("mine.gridwright"));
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

    void aFailedSaveIsToldAndKeepsTheOldFile() {
        saveAs("kept.gridwright");
        const QByteArray old = read("kept.gridwright");
        click({0, 0});
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit tiny{20, before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
        onDialog([&](QWidget& box) {
            setrlimit(RLIMIT_FSIZE, &before);
            box.close();
        });
        keys("Ctrl+S");
        setrlimit(RLIMIT_FSIZE, &before);
        QVERIFY(message().contains("was not saved"));
        QCOMPARE(read("kept.gridwright"), old);
        QVERIFY(window().isWindowModified());
    }

    void recentFilesReopen() {
        write("a&b.txt", "4\n6\n");
        open("a&b.txt");
        paste("5 5");
        keys("Ctrl+Z, Ctrl+Z, Ctrl+1");
        menu({"File", "Open Recent", path("ab.txt")});
        QCOMPARE(queensColumns(), 6);
    }

    void copyAndPasteKeepEverythingInThePuzzle() {
        for (const char* key : {"Ctrl+1", "Ctrl+2", "Ctrl+3"}) {
            keys(key);
            click({1, 1});
            const format::Sheet copied = bench().document().sheet();
            keys("Ctrl+C, Ctrl+Z, Ctrl+1, Ctrl+V");
            QCOMPARE(bench().document().sheet(), copied);
        }
    }

    void aCopiedAnswerPastesBack() {
        for (const char* key : {"Ctrl+1", "Ctrl+2", "Ctrl+3"}) {
            keys(key);
            const format::Sheet before = bench().document().sheet();
            solve();
            keys("Ctrl+Shift+C, Ctrl+V");
            QCOMPARE(bench().document().sheet(), before);
        }
    }

    void pastedNonsenseIsRefused() {
        replyWith("OK");
        paste("hello");
        QVERIFY(message().contains("the clipboard"));
        QVERIFY(!bench().document().history().canUndo());
    }

    void aDroppedFileOpens() {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(write("drop.txt", "3 9"))});
        QDragEnterEvent enter({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window(), &enter);
        QVERIFY(enter.isAccepted());
        QDropEvent drop({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window(), &drop);
        QTRY_COMPARE(window().tabs().currentIndex(), 2);
        QCOMPARE(queensColumns(), 9);
    }

    void anExactImageOpensAsItIs() {
        QImage image(6, 6, QImage::Format_RGB32);
        image.fill(Qt::white);
        image.setPixelColor(4, 1, Qt::black);
        write("dot.png", png(image));
        open("dot.png");
        QVERIFY(flip::makes({{{{1, 4}, 1}}}, sheet<format::FlipSheet>().picture));
    }

    void anyOtherImageIsPreviewed() {
        QImage image(200, 200, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter(&image).fillRect(0, 0, 100, 100, Qt::darkBlue);
        write("photo.png", png(image));
        onDialog([](QWidget& dialog) {
            auto* size = dialog.findChild<QSpinBox*>();
            size->selectAll();
            QTest::keyClicks(size, "4\r");
        });
        open("photo.png");
        QVERIFY(flip::makes({{{{0, 0}, 2}}}, sheet<format::FlipSheet>().picture));
    }

    void aHugeOrBrokenImageIsRefused() {
        QImage wide(9000, 1, QImage::Format_Mono);
        wide.fill(0);
        write("wide.png", png(wide));
        replyWith("OK");
        open("wide.png");
        QVERIFY(message().contains("the limit is 8192"));
        write("cut.png", png(window().grab().toImage()).left(400));
        replyWith("OK");
        open("cut.png");
        QVERIFY(message().contains("cannot be decoded"));
    }
};

QTEST_MAIN(FilesTest)
#include "files_test.moc"
