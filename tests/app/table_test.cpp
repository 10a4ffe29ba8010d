#include "run_cli.h"
#include "test_main.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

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

    void aGridHasHeadingsAndMarksWhereAttacksWouldHelp() {
        const QString boards = "table --rows 5-6 --columns 5-7 ";
        QCOMPARE(runCli(boards + "--format csv").out, ",5,6,7\n5,3,3,3\n6,3,3,4\n");
        QCOMPARE(runCli(boards + "--format csv --independent").out, ",5,6,7\n5,3,3,4*\n6,3,4*,4\n");
        QCOMPARE(runCli(boards + "--format tsv").out, runCli(boards).out);
        const Run latex = runCli("table --rows 8-9 --columns 11 --format latex");
        QVERIFY2(latex.out.endsWith(R"(\begin{tabular}{r|*{1}{r}}
$m \backslash n$ & 11 \\ \hline
8 & \textbf{6} \\
9 & 5 \\
\end{tabular}
)"),
                 latex.out);
        QCOMPARE(runCli(boards + "--format pdf").exitCode, 2);
        QCOMPARE(runCli(boards + "--format csv --json").exitCode, 2);
    }

    void aCheckpointKeepsEveryBoardForAnyRange() {
        const QTemporaryDir folder;
        const QString table = "table --count --checkpoint " + folder.filePath("kept");
        const QString hurried = table + " --time-limit 0.000001 --rows 11-12 --columns 12";
        const Run stopped = runCli(hurried);
        QCOMPARE(stopped.exitCode, 3);
        QVERIFY2(stopped.errors.contains("the same command goes on from"), stopped.errors);
        const Run whole = runCli(table + " --rows 11-12 --columns 12");
        QCOMPARE(runCli(table + " --rows 3 --columns 3").exitCode, 0);
        const Run recalled = runCli(hurried);
        QCOMPARE(recalled.exitCode, 0);
        QCOMPARE(recalled.out, whole.out);
        QVERIFY2(recalled.errors.contains("rests on the work recorded"), recalled.errors);
    }

    void aWrongCheckpointIsRefusedAndKept() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("kept"));
        const QString table = "table --rows 8 --columns 8 --checkpoint " + file.fileName();
        runCli(table);
        QVERIFY(runCli(table + " --count").errors.contains("--count or --independent differs"));
        QVERIFY(file.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        const QByteArray good = file.readAll();
        for (const auto& [from, to, cause] :
             {std::tuple{R"("lowerBound":5)", R"("lowerBound":4)", "damaged"},
              {R"("version": 1)", R"("version": 2)", "later version"},
              {"gridwright table", "gridwright cable", "not a checkpoint of a table"}}) {
            const QByteArray bad = QByteArray(good).replace(from, to);
            QVERIFY(file.seek(0) && file.write(bad) > 0);
            const Run run = runCli(table);
            QVERIFY2(run.exitCode == 2 && run.errors.contains(cause), run.errors);
            QVERIFY(file.seek(0) && file.readAll() == bad);
        }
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
