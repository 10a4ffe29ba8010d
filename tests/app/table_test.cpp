#include "run_cli.h"
#include "test_main.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

class TableTest : public QObject {
    Q_OBJECT

private slots:
    void printsALineForEachBoard() {
        const Run least = runCli("table --rows 8-9 --columns 10-11");
        QCOMPARE(least.out, "8\t10\t5\t5\n8\t11\t6\t6\n9\t10\t5\t5\n9\t11\t5\t5\n");
        QCOMPARE(least.exitCode, 0);
        QCOMPARE(runCli("table --rows 8 --columns 8 --count --independent").out,
                 "8\t8\t5\t5\t728\t91\n");
        const QJsonDocument json =
            QJsonDocument::fromJson(runCli("table --rows 4-5 --columns 4 --count --json").out);
        QCOMPARE(json["boards"].toArray().size(), 2);
        QCOMPARE(json["boards"][0]["total"], 12);
        QCOMPARE(json["outcome"], "proved");
    }

    void anUnprovedBoardShowsItsBounds() {
        const Run run = runCli("table --rows 32 --columns 32 --count --time-limit 0.01");
        QVERIFY2(run.out.startsWith("32\t32\t16\t") && run.out.endsWith("\t?\t?\n"), run.out);
        QCOMPARE(run.exitCode, 3);
    }

    void badRangesAreRefused() {
        for (const QString rows : {"", "--rows 0-3", "--rows 5-4", "--rows 1-33", "--rows 3-"}) {
            const Run run = runCli("table --columns 4 " + rows);
            QVERIFY2(run.errors.contains("--rows"), run.errors);
            QCOMPARE(run.exitCode, 2);
        }
    }
};

GRIDWRIGHT_TEST(TableTest)
#include "table_test.moc"
