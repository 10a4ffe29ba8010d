// What a released version saved must mean the same for good.

#include "driver.h"
#include "formats/file_name.h"
#include "formats/input_file.h"
#include "formats/writer.h"
#include "ui/model/record.h"

#include <QDir>
#include <QSettings>

using namespace gridwright;
using namespace gridwright::ui;

class ReleasedTest : public Driver {
    Q_OBJECT

    static QByteArray released(const QString& name) {
        return formats::loadBytes(formats::pathOf(QFINDTESTDATA("../released/" + name)));
    }

    void recoverFrom(const QString& name) {
        crash();
        QVERIFY(QDir(path("data")).removeRecursively());
        QVERIFY(QDir().mkpath(path("data/gridwright/windows")));
        write("data/gridwright/windows/old.json", released(name));
        openWindow();
        QCOMPARE(label("notice"), "");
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

    void theRecordOfVersion11IsKept() {
        crash();
        write(QDir(path("")).relativeFilePath(QSettings().fileName()),
              released("1.1/settings.conf"));
        openWindow();
        const std::vector<record::Line> lines = record::lines();
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines[0].size == 5 && lines[0].solved == 1 && !lines[0].bestSeconds);
        QVERIFY(lines[1].size == 6 && lines[1].solved == 1 && lines[1].bestSeconds == 53);
        QVERIFY(record::hasSolved(PuzzleId::parse("T6E-R7").value()));
    }
};

GRIDWRIGHT_TEST(ReleasedTest)
#include "released_test.moc"
