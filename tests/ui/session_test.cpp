// What becomes of the shelf when the window ends, the disk fails, or another window writes.

#include "driver.h"
#include "posix_only.h"
#include "ui/model/preferences.h"

#include <QSettings>

using namespace gridwright;
using namespace gridwright::ui;

class SessionTest : public Driver {
    Q_OBJECT

    bool blackCorner() const { return state<games::FlipState>().picture.isBlack({0, 0}); }

    void closeAndRewriteShelf(const std::function<QByteArray(QByteArray)>& damage) {
        closeAnd([&] { write(shelfPath(), damage(read(shelfPath()))); });
    }

    void closeAnd(const std::function<void()>& damage) {
        QVERIFY(window().close());
        crash();
        damage();
        openWindow();
    }

    void spoilPageOf(const QString& table) {
        const qsizetype page =
            sql("SELECT rootpage FROM sqlite_master WHERE name = ?", {table}).at(0).first().toInt();
        write(shelfPath(),
              read(shelfPath()).replace((page - 1) * 4096, 4096, QByteArray(4096, '?')));
    }

private slots:
    void everythingComesBackAfterARestart() {
        click({0, 0});
        keys("Ctrl+2");
        press("Play");
        keys("Ctrl+3");
        solve();
        keys("Shift+PgDown, Left");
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
        QTRY_VERIFY_WITH_TIMEOUT(!listed().empty(), timeout);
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
        QCOMPARE(bench().document().origin()->path, formats::pathOf(path("mine.gridwright")));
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
        QVERIFY2(label("notice").contains("set aside"), qPrintable(label("notice")));
        QCOMPARE(read("data/gridwright/" + setAside().value(0)), damaged);
        click({0, 0});
        restart();
        QVERIFY(blackCorner() && label("notice").isEmpty());
    }

    void damageIsMetOnceAndCostsNoWork_data() {
        QTest::addColumn<QString>("damage");
        const char* const disagreeingIndex = "UPDATE sqlite_master SET sql = replace(sql, "
                                             "'listed,', 'title,') WHERE name = 'entriesByListed'";
        for (const char* damage :
             {"results", "entriesByKind", "entriesByListed", "resultSizes",
              "ALTER TABLE entries DROP COLUMN stage", "ALTER TABLE results DROP COLUMN body",
              "DROP TABLE results", disagreeingIndex})
            QTest::newRow(damage) << damage;
    }
    void damageIsMetOnceAndCostsNoWork() {
        QFETCH(QString, damage);
        play("T6E-R7");
        win();
        keys("Ctrl+1");
        click({0, 0});
        solve();
        closeAnd([&] {
            if (!damage.contains(u' '))
                return spoilPageOf(damage);
            Database file(shelfPath(), {});
            file.run("PRAGMA writable_schema = ON");
            file.run(damage);
        });
        QVERIFY(blackCorner() && bench().answerCount() == 1);
        for (const int column : {4, 5}) {
            click({0, column});
            solve();
            tab().keeper().keep();
            QVERIFY(shelf().store.flush());
        }
        QTRY_VERIFY_WITH_TIMEOUT(label("notice").contains("set aside"), timeout);
        restart();
        QCOMPARE(label("notice"), "");
        QCOMPARE(setAside().size(), 1);
        QCOMPARE(sql("PRAGMA integrity_check").at(0).first(), "ok");
        QVERIFY(listed().size() >= 3 && shelf().record.hasWon("T6E-R7"));
        QVERIFY(state<FlipState>().picture.isBlack({0, 5}) && headline().contains("proved"));
    }

    void aBadPageAmongTheEntriesCostsOnlyItsOwn() {
        constexpr int count = 100;
        for (int index = 0; index < count; ++index)
            shelf().entries.keep({.file = {QueensState{{{4, 4}}}},
                                  .title = QString("<%1>").arg(index),
                                  .isEdited = true});
        closeAndRewriteShelf([](QByteArray bytes) {
            return bytes.replace(bytes.indexOf("<50>") / 4096 * 4096, 4096, QByteArray(4096, '?'));
        });
        QVERIFY(listed().size() > count - 15 && listed().size() < count);
        QCOMPARE(setAside().size(), 1);
    }

    void aLockedShelfHoldsNothingUpAndLosesNothing() {
        click({0, 0});
        keys("Ctrl+3");
        click({2, 2});
        std::optional<Database> other;
        closeAnd(
            [&] { other.emplace(shelfPath(), std::chrono::seconds(1)).run("BEGIN EXCLUSIVE"); });
        QTRY_VERIFY_WITH_TIMEOUT(label("notice").contains("has locked the file"), timeout);
        paste("5 6");
        solve();
        other.reset();
        keys("Ctrl+1");
        QTRY_VERIFY_WITH_TIMEOUT(blackCorner(), timeout);
        keys("Ctrl+3");
        QCOMPARE(state<QueensState>().puzzle.size.rows, 5);
        QTRY_COMPARE_WITH_TIMEOUT(label("notice"), "", timeout);
        restart();
        QVERIFY(listed().size() == 3 && setAside().empty());
    }

    void aReadOnlyShelfIsSetAsideAndCopied() {
        click({0, 0});
        // Permissions do not bind root. This byte of SQLite's header makes it read-only for anyone.
        closeAndRewriteShelf([](QByteArray bytes) { return bytes.replace(18, 1, "\x7F"); });
        click({0, 4});
        QTRY_VERIFY_WITH_TIMEOUT(label("notice").contains("set aside"), timeout);
        QCOMPARE(setAside().size(), 1);
        restart();
        QVERIFY(blackCorner() && label("notice").isEmpty());
    }

    void aNewerShelfIsLeftAlone() {
        click({0, 0});
        const QString file = shelfPath();
        QVERIFY(window().close());
        crash();
        sql("PRAGMA user_version = 3");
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
        NEEDS_POSIX("limit on the size of a file");
        paste("T8E-R1");
        waitUntilIdle();
        QString notice;
        bool closed = true;
        int hints = 0;
        { // Nothing in here may write to the test's log.
            const testing::FileSizeLimit full(0);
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
        dataFolder = write("not-a-folder", "");
        openWindow();
        click({0, 0});
        QTRY_VERIFY_WITH_TIMEOUT(label("notice").contains("cannot be kept"), timeout);
        replyWith("Cancel");
        QVERIFY(!window().close());
    }

    void aSearchInASecondWindowOutlivesIt() {
        switchWindow();
        paste("26 32");
        press("Solve");
        QTRY_VERIFY_WITH_TIMEOUT(bench().answerCount() > 0, timeout);
        QVERIFY(window().close());
        switchWindow();
        paste("26 32");
        QVERIFY(find<QAbstractButton>("Continue") && bench().answerCount() > 0);
    }

    void aGameIsSharedAndAnIdleWindowTakesNothingBack() {
        play("T8E-R1");
        restart();
        switchWindow();
        bench().document().effort().seconds = 500;
        switchWindow();
        hint();
        press("Do it");
        const AnyState played = bench().document().state();
        restart();
        switchWindow();
        QTRY_VERIFY_WITH_TIMEOUT(bench().document().state() == played, timeout);
        restart();
        QVERIFY(bench().document().state() == played);
        QCOMPARE(listed().size(), 1);
        QVERIFY(bench().document().effort().hints == 1 &&
                bench().document().effort().seconds >= 500);
    }
};

GRIDWRIGHT_TEST(SessionTest)
#include "session_test.moc"
