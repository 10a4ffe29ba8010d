// What a released version saved must mean the same for good.

#include "driver.h"
#include "formats/file_name.h"
#include "formats/input_file.h"
#include "formats/limits.h"
#include "formats/writer.h"
#include "ui/shelf/record.h"

#include <QDir>
#include <QSettings>

using namespace gridwright;
using namespace gridwright::ui;

class ReleasedTest : public Driver {
    Q_OBJECT

    static QByteArray released(const QString& name) {
        return formats::loadBytes(formats::pathOf(QFINDTESTDATA("../released/" + name)));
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
        QCOMPARE(headline(), "36 moves, proved fewest");
    }

    void filesOfVersion11AreReadWhole() {
        for (const QString& key : allKeys()) {
            const QByteArray saved = released("1.1/" + key + ".gridwright");
            QCOMPARE(formats::toJson(formats::read(saved).file), saved);
        }
    }

    // It holds three tabs, so it may be larger than any one file.
    void recoveryDataPastTheLimitOfAFileMovesIn() {
        leaveBehind(released("1.1/recovery.json") + QByteArray(formats::maxFileBytes, ' '));
        openWindow();
        QCOMPARE(label("notice"), "");
        QCOMPARE(shelf().entriesOf(QueensState{{{17, 11}}}).size(), 1);
    }

    void everyWindowOfACrashMovesIn() {
        leaveBehind(released("1.1/recovery.json"), "other.json");
        recoverFrom("recovery-1.0.json");
        QCOMPARE(shelf().entriesOf(QueensState{{{17, 11}}}).size(), 1);
        QCOMPARE(shelf().entriesOf(QueensState{{{8, 8}}}).size(), 1);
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
        record::addWin(shelf(), PuzzleId::parse("T6E-R7").value(), {.seconds = 1});
        const std::vector<record::Line> lines = record::lines(shelf());
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines[0].series.size == 5 && lines[0].solved == 1 && !lines[0].bestSeconds);
        QVERIFY(lines[1].series.size == 6 && lines[1].solved == 1 && lines[1].bestSeconds == 53);
        QCOMPARE(shelf().entriesOf(QueensState{{{3, 7}}}).at(0).title, "b.txt");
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
        QVERIFY(oldWindows().empty() && record::lines(shelf()).size() == 2);
    }

    // The shelf finds a puzzle by this, so it may never change.
    void aPuzzleKeepsItsDigest() {
        QStringList digests;
        for (const QString& key : allKeys())
            digests << puzzleDigestOf(
                           formats::read(released("1.1/" + key + ".gridwright")).file.state)
                           .left(8);
        QCOMPARE(digests.join(' '), "7256f4f9 b6737846 6ce960d1");
    }
};

GRIDWRIGHT_TEST(ReleasedTest)
#include "released_test.moc"
