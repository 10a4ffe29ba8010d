#include "formats/file_name.h"
#include "formats/input_file.h"
// What a released version saved must mean the same for good.

#include "driver.h"

#include <QDir>

using namespace gridwright;
using namespace gridwright::ui;

class ReleasedTest : public Driver {
    Q_OBJECT

private slots:
    void recoveryDataOfVersion1Opens() {
        crash();
        QVERIFY(QDir(path("data")).removeRecursively());
        QVERIFY(QDir().mkpath(path("data/gridwright/windows")));
        write("data/gridwright/windows/old.json",
              formats::loadBytes(formats::pathOf(QFINDTESTDATA("../released/recovery-1.0.json"))));
        openWindow();
        QCOMPARE(label("notice"), "");
        QCOMPARE(window().tabs().currentIndex(), 2);
        QVERIFY(bench().isPlayMode());
        QCOMPARE(window().windowTitle(), "The chessboard[*]");
        keys("Ctrl+2");
        QVERIFY(bench().isPlayMode());
        QCOMPARE(describe({0, 3}), "fixed turret");
        keys("Ctrl+1");
        QCOMPARE(caption(), "Move 3 of 10: invert the 2×2 square at row 1, column 8");
    }
};

GRIDWRIGHT_TEST(ReleasedTest)
#include "released_test.moc"
