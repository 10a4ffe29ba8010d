// What a released version saved must mean the same for good.

#include "driver.h"
#include "formats/file_name.h"
#include "formats/input_file.h"
#include "formats/limits.h"
#include "formats/writer.h"
#include "ui/queens/kept_tables.h"

#include <QDir>
#include <QSettings>

using namespace gridwright;
using namespace gridwright::ui;

class ReleasedTest : public Driver {
    Q_OBJECT

    static QByteArray released(const QString& name) {
        return formats::loadBytes(formats::pathOf(QFINDTESTDATA("../released/" + name)));
    }

    /// The titles of the shelf's entries that are this plain board.
    QStringList boards(BoardSize size) const {
        QStringList titles;
        for (const Database::Row& row : sql("SELECT title, body FROM entries"))
            if (samePuzzle(formats::read(row["body"].toByteArray()).file.state,
                           QueensState{{size}}))
                titles << row["title"].toString();
        return titles;
    }

    /// With its files where this test can reach them.
    void leaveShelfOf12() {
        crash();
        write(shelfPath(), released("1.2/shelf.sqlite"));
        sql("UPDATE entries SET path = replace(path, '/tmp/puzzles/', ?)",
            {QDir::toNativeSeparators(path("") + u'/')});
        for (const QString& key : allKeys())
            write(key + ".gridwright", released("1.2/" + key + ".gridwright"));
    }

    QStringList oldWindows() const {
        return QDir(path("data/gridwright/windows")).entryList(QDir::Files);
    }

    void leaveBehind(const QByteArray& recoveryData, const QString& name = "old.json") {
        crash();
        QVERIFY(QDir().mkpath(path("data/gridwright/windows")));
        write("data/gridwright/windows/" + name, recoveryData);
    }

    void leaveSettings(const QByteArray& bytes) {
        crash();
        QSettings().sync();
        write(QSettings().fileName(), bytes);
    }

    void recoverFrom(const QString& name) {
        leaveBehind(released(name));
        openWindow();
        QCOMPARE(label("notice"), "");
        QCOMPARE(oldWindows(), QStringList());
        restart();
    }

private slots:
    void recoveryDataOfVersion10Opens() {
        recoverFrom("recovery-1.0.json");
        QCOMPARE(window().tabs().currentIndex(), 2);
        QVERIFY(bench().isPlayMode());
        QCOMPARE(window().windowTitle(), "The chessboard[*]");
        keys("Ctrl+2");
        QVERIFY(bench().isPlayMode());
        QCOMPARE(describe({0, 3}), "fixed turret");
        keys("Ctrl+1");
        QCOMPARE(caption(), "Move 3 of 10: invert the 2×2 square at row 1, column 8");
    }

    void recoveryDataOfVersion11OpensAndItsSearchesEnd() {
        recoverFrom("1.1/recovery.json");
        QCOMPARE(window().tabs().currentIndex(), 2);
        keys("Ctrl+Return");
        waitUntilIdle();
        QCOMPARE(bench().answerCount(), 516);
        keys("Ctrl+2");
        QCOMPARE(bench().document().puzzleId(), "T8M-R11");
        QCOMPARE(bench().document().effort().hints, 3);
        QCOMPARE(state<TurretsState>().played, (std::vector<Square>{{3, 3}, {7, 5}}));
        QCOMPARE(state<TurretsState>().marks, (std::vector<Square>{{4, 5}, {4, 7}, {5, 7}}));
        keys("Ctrl+1");
        keys("Ctrl+Return");
        waitUntilIdle();
        QCOMPARE(headline(), "36 moves, fewest by a file's word");
        solve();
        QCOMPARE(headline(), "36 moves, proved fewest");
    }

    void filesAreReadWhole() {
        for (const char* release : {"1.1/", "1.2/"}) {
            for (const QString& key : allKeys()) {
                const QByteArray saved = released(release + key + ".gridwright");
                QCOMPARE(formats::toJson(formats::read(saved).file), saved);
            }
        }
    }

    void everyEntryOfTheShelfOf12MovesIn() {
        leaveShelfOf12();
        const Database::Rows old = sql("SELECT * FROM entries ORDER BY used DESC");
        openWindow();
        restart();
        QCOMPARE(label("notice"), "");
        QCOMPARE(setAside(), QStringList());
        const std::vector<Entry> moved = listed();
        QVERIFY(old.size() == 12 && moved.size() == old.size());
        for (std::size_t index = 0; index < old.size(); ++index) {
            const Database::Row& row = old[index];
            Entry entry = moved[index];
            entry.file.answer.reset();
            QCOMPARE(formats::toJson(entry.file), row["body"].toByteArray());
            QVERIFY(row["title"] == entry.title && row["name"] == entry.name &&
                    row["used"] == entry.used);
            QVERIFY(row["path"] == formats::textOf(entry.path) &&
                    row["modified"].toBool() == entry.isModified);
            QCOMPARE(row["stage"].toInt(), static_cast<int>(entry.stage));
        }
    }

    void theShelfOf12BringsItsGamesResultsAndRecord() {
        leaveShelfOf12();
        openWindow();
        QCOMPARE(headline(), "10 moves, proved fewest");
        QVERIFY(caption().startsWith("Move 3 of 10"));
        open("flip.gridwright");
        QVERIFY(window().isWindowModified() && state<FlipState>().picture.isBlack({3, 0}));
        tab().supply().openPicture(0);
        settle();
        QVERIFY(hasGame(bench().document().state()) && bench().document().effort().hints == 1);

        paste("4 0 - - -\n0\n");
        QCOMPARE(headline(), "The panel cannot be completed");
        play("T8M-R11");
        QVERIFY(bench().coach().isSupposing() && bench().document().effort().seconds >= 70);
        QCOMPARE(shelf().record.lines().at(0).bestSeconds, 53);

        keys("Ctrl+3");
        QTRY_VERIFY_WITH_TIMEOUT(label("detail").startsWith("86 placements, in 13"), timeout);
        QVERIFY(bench().selected() == 2 && caption().startsWith("Queen 1 of 4"));
        open("queens.gridwright");
        QCOMPARE(headline(), "16 queens; at least 15 needed");
        QVERIFY(find<QAbstractButton>("Continue") && !bench().result()->restsOnFile());
        QVERIFY(!window().isWindowModified());
        QVERIFY(keptTable(shelf().store, {{1, 5}, {1, 5}}, {}).isSettled());
    }

    void aDamagedShelfOf12MovesInAndIsSetAside() {
        leaveShelfOf12();
        sql("DROP TABLE results");
        openWindow();
        QVERIFY(label("notice").contains("set aside"));
        QVERIFY(listed().size() == 12 && shelf().record.hasWon("T6E-R7"));
    }

    // It holds three tabs, so it may be larger than any one file.
    void recoveryDataPastTheLimitOfAFileMovesIn() {
        leaveBehind(released("1.1/recovery.json") + QByteArray(formats::maxFileBytes, ' '));
        openWindow();
        QCOMPARE(label("notice"), "");
        QCOMPARE(boards({17, 11}).size(), 1);
    }

    void everyWindowOfACrashMovesIn() {
        leaveBehind(released("1.1/recovery.json"), "other.json");
        recoverFrom("recovery-1.0.json");
        QCOMPARE(boards({17, 11}).size(), 1);
        QCOMPARE(boards({8, 8}).size(), 1);
    }

    void damagedRecoveryDataIsKeptAndCostsNoOtherTab() {
        leaveBehind(released("1.1/recovery.json").replace("##", "#?"));
        openWindow();
        QVERIFY(label("notice").contains("could be restored"));
        QVERIFY(oldWindows().value(0).endsWith(".damaged"));
        QCOMPARE(state<QueensState>().puzzle.size.rows, 17);
    }

    void theRecordAndRecentFilesOfVersion11MoveInOnce() {
        const QByteArray settings = "[General]\nrecentFiles=" + write("b.txt", "3 7").toUtf8() +
                                    "\n" + released("1.1/settings.conf");
        for (int crashBeforeDeleting = 0; crashBeforeDeleting < 2; ++crashBeforeDeleting) {
            leaveSettings(settings);
            openWindow();
            QVERIFY(!QSettings().contains("record/ids"));
        }
        shelf().record.add("T6E-R7", {.seconds = 1});
        const std::vector<Record::Line> lines = shelf().record.lines();
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines[0].series.size == 5 && lines[0].solved == 1 && !lines[0].bestSeconds);
        QVERIFY(lines[1].series.size == 6 && lines[1].solved == 1 && lines[1].bestSeconds == 53);
        QCOMPARE(boards({3, 7}), QStringList{"b.txt"});
    }

    void nothingIsDeletedUntilTheShelfHasIt() {
        leaveSettings(released("1.1/settings.conf"));
        leaveBehind(released("1.1/recovery.json"));
        const QString inTheWay = path("data/gridwright/shelf.sqlite");
        QFile::remove(inTheWay);
        QVERIFY(QDir().mkpath(inTheWay));
        openWindow();
        QVERIFY(label("notice").contains("cannot be kept"));
        QCOMPARE(state<QueensState>().puzzle.size.rows, 17);
        QVERIFY(oldWindows().size() == 1 && QSettings().contains("record/ids"));
        crash();
        QVERIFY(QDir().rmdir(inTheWay));
        openWindow();
        QVERIFY(oldWindows().empty() && shelf().record.lines().size() == 2);
    }

    // The shelf finds a result by this, so it may never change.
    void aPuzzleKeepsItsDigest() {
        QStringList digests;
        for (const QString& key : allKeys())
            digests << resultKeyOf(
                           any::puzzleOf(
                               formats::read(released("1.1/" + key + ".gridwright")).file.state))
                           .left(8);
        QCOMPARE(digests.join(' '), "7256f4f9 b6737846 6ce960d1");
    }
};

GRIDWRIGHT_TEST(ReleasedTest)
#include "released_test.moc"
