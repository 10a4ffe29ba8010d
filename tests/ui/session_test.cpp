// What becomes of the shelf when the window ends, the disk fails, or another window writes.

#include "driver.h"
#include "ui/model/preferences.h"

#include <QDir>
#include <QSettings>

#include <sys/resource.h>

using namespace gridwright;
using namespace gridwright::ui;

class SessionTest : public Driver {
    Q_OBJECT

    /// No file can grow while this lives.
    struct FullDisk {
        FullDisk() {
            getrlimit(RLIMIT_FSIZE, &before);
            const rlimit none{0, before.rlim_max};
            setrlimit(RLIMIT_FSIZE, &none);
        }
        ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before); }

        rlimit before{};
    };

    // On the stack, ThreadSanitizer would take its locks for those of an earlier test's shelf.
    static auto anotherShelf() { return std::make_unique<Shelf>(); }

    bool blackCorner() const { return state<games::FlipState>().picture.isBlack({0, 0}); }

    void closeAndRewriteShelf(const std::function<QByteArray(QByteArray)>& damage) {
        const QString file = shelf().path();
        QVERIFY(window().close());
        crash();
        write(file, damage(read(file)));
        openWindow();
    }

    QStringList setAside() const {
        return QDir(path("data/gridwright")).entryList({"shelf.sqlite.*"});
    }

private slots:
    void everythingComesBackAfterARestart() {
        click({0, 0});
        keys("Ctrl+2");
        press("Play");
        keys("Ctrl+3");
        solve();
        keys("PgDown, Left");
        const QString before = caption();
        window().resize(790, 590);
        const QSize size = window().size();
        restart();
        QCOMPARE(window().height(), size.height());
        QCOMPARE(caption(), before);
        keys("Ctrl+2");
        QVERIFY(bench().isPlayMode());
        keys("Ctrl+1");
        QVERIFY(blackCorner());
    }

    void unsavedWorkComesBackAfterACrash() {
        click({0, 0});
        QTRY_VERIFY_WITH_TIMEOUT(!shelf().entriesOf(bench().document().state()).empty(), timeout);
        crash();
        openWindow();
        QVERIFY(blackCorner());
    }

    void closingAsksAboutAChangedFile() {
        saveAs("mine.gridwright");
        click({0, 0});
        replyWith("Cancel");
        keys("Ctrl+Q");
        QVERIFY(window().isVisible());
        replyWith("Discard");
        restart();
        QVERIFY(!blackCorner() && !window().isWindowModified());
        QCOMPARE(bench().document().origin().path, path("mine.gridwright").toStdString());
    }

    void aFileThatChangedMeanwhileIsReadAgain() {
        write("dot.txt", "1\n.\n");
        open("dot.txt");
        write("dot.txt", "1\n#\n");
        restart();
        QVERIFY(blackCorner() && !window().isWindowModified());
        QFile::remove(path("dot.txt"));
        restart();
        QVERIFY(blackCorner() && window().isWindowModified());
    }

    void aDamagedShelfIsSetAside_data() {
        QTest::addColumn<int>("from");
        QTest::newRow("its header") << 0;
        QTest::newRow("its pages") << 4096;
    }
    void aDamagedShelfIsSetAside() {
        QFETCH(int, from);
        click({0, 0});
        QByteArray damaged;
        closeAndRewriteShelf([&](const QByteArray& bytes) {
            return damaged = bytes.first(from).leftJustified(bytes.size(), '?');
        });
        QVERIFY2(label("notice").contains("a new one begins"), qPrintable(label("notice")));
        QCOMPARE(read("data/gridwright/" + setAside().value(0)), damaged);
        click({0, 0});
        restart();
        QVERIFY(blackCorner() && label("notice").isEmpty());
    }

    void aReadOnlyShelfIsSetAsideAndCopied() {
        click({0, 0});
        // Permissions do not bind root. This byte of SQLite's header makes it read-only for anyone.
        closeAndRewriteShelf([](QByteArray bytes) { return bytes.replace(18, 1, "\x7F"); });
        QTRY_VERIFY_WITH_TIMEOUT(label("notice").contains("a copy takes its place"), timeout);
        QCOMPARE(setAside().size(), 1);
        restart();
        QVERIFY(blackCorner() && label("notice").isEmpty());
    }

    void aNewerShelfIsLeftAlone() {
        click({0, 0});
        shelf().write([](Database& database) { database.run("PRAGMA user_version = 2"); });
        QVERIFY(shelf().flush());
        const QString file = shelf().path();
        crash();
        const QByteArray newer = read(file);
        openWindow();
        QVERIFY(label("notice").contains("A newer Gridwright"));
        QVERIFY(window().close() && setAside().empty() && read(file) == newer);
    }

    void oneDamagedEntryDoesNotCostTheOthers() {
        click({0, 0});
        keys("Ctrl+3");
        click({2, 2});
        closeAndRewriteShelf([](QByteArray bytes) { return bytes.replace("####", "##?#"); });
        QCOMPARE(state<games::QueensState>().puzzle.pinned.size(), 1);
    }

    void aFullDiskIsToldAndLosesNothing() {
        paste("T8E-R1");
        waitUntilIdle();
        QString notice;
        bool closed = true;
        int hints = 0;
        { // Nothing in here may write to the test's log.
            const FullDisk full;
            hint();
            paste("T8E-R2");
            waitUntilIdle();
            paste("T8E-R1");
            waitUntilIdle();
            hints = bench().document().effort().hints;
            notice = label("notice");
            replyWith("Cancel");
            closed = window().close();
        }
        QVERIFY2(notice.contains("cannot be kept"), qPrintable(notice));
        QVERIFY(hints == 1 && !closed && setAside().empty());
        restart();
        QCOMPARE(bench().document().effort().hints, 1);
    }

    void damagedSettingsAreToldAndDefault() {
        crash();
        QSettings().sync();
        write(QSettings().fileName(), "[General\ntheme=\xff\xfe\nrecentFiles\n");
        openWindow();
        QVERIFY(label("notice").contains("settings could not be read"));
        QCOMPARE(preferences::theme(), Theme::System);
    }

    void ifNothingCanBeKeptTheUserIsToldAndAsked() {
        crash();
        qputenv("XDG_DATA_HOME", write("not-a-folder", "").toLocal8Bit());
        openWindow();
        click({0, 0});
        QTRY_VERIFY_WITH_TIMEOUT(label("notice").contains("cannot be kept"), timeout);
        replyWith("Cancel");
        QVERIFY(!window().close());
    }

    void twoWindowsPaintOnFromOnePicture() {
        click({0, 0});
        restart();
        const auto others = anotherShelf();
        MainWindow second(*others);
        Document& theirs = second.tabs().current().bench().document();
        QVERIFY(theirs.state() == bench().document().state());
        flip::Picture picture = state<FlipState>().picture;
        picture.setBlack({0, 4}, true);
        theirs.edit("Paint", FlipState{picture});
        click({0, 5});
        QVERIFY(second.close());
        restart();
        QVERIFY(state<FlipState>().picture.isBlack({0, 5}));
        QCOMPARE(shelf().entriesOf(FlipState{picture}).size(), 1);
    }

    void aSearchInASecondWindowOutlivesIt() {
        {
            const auto others = anotherShelf();
            MainWindow second(*others);
            Workbench& theirs = second.tabs().of(kind<QueensGame>).bench();
            theirs.open({}, {{QueensState{{{26, 32}}}}});
            theirs.solve();
            QTRY_VERIFY_WITH_TIMEOUT(theirs.answerCount() > 0, timeout);
            QVERIFY(second.close());
        }
        paste("26 32");
        QVERIFY(find<QAbstractButton>("Continue") && bench().answerCount() > 0);
        QVERIFY(!resultAs<QueensResult>(bench().result())->resumption.checkpoint.empty());
    }

    void aGameIsSharedAndAnIdleWindowTakesNothingBack() {
        paste("T8E-R1");
        waitUntilIdle();
        restart();
        const auto others = anotherShelf();
        MainWindow second(*others);
        PuzzleTab& idle = second.tabs().of(kind<TurretsGame>);
        hint();
        press("Do it");
        const AnyState played = bench().document().state();
        restart();
        idle.bench().document().effort().seconds = 500;
        second.show();
        second.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&second));
        QVERIFY(idle.bench().document().state() == played);
        QVERIFY(second.close());
        restart();
        QVERIFY(bench().document().state() == played);
        QCOMPARE(shelf().entriesOf(played).size(), 1);
        QVERIFY(bench().document().effort().hints == 1 &&
                bench().document().effort().seconds >= 500);
    }
};

GRIDWRIGHT_TEST(SessionTest)
#include "session_test.moc"
