#include "run_cli.h"
#include "test_main.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace {

constexpr const char* fourImages = "  1  3  0  2\n  1  3  0  2\n  1  3  0  2\n  1  3  0  2\n"
                                   "  2  0  3  1\n  2  0  3  1\n  2  0  3  1\n  2  0  3  1\n\n";

QJsonObject jsonOf(const Run& run) {
    QJsonObject object = QJsonDocument::fromJson(run.out).object();
    return object.take("seconds").isDouble() ? object : QJsonObject();
}

void addRow(const char* arguments, const char* input, int exitCode, const char* out,
            const char* errors = "") {
    QTest::addRow("%s < %s", arguments, QByteArray(input).simplified().constData())
        << QString(arguments) << QByteArray(input) << exitCode << QByteArray(out)
        << QByteArray(errors);
}

void addAnswers() {
    addRow("flip", "3\n##.\n##.\n...\n", 0, "1\n1 1 2\n");
    addRow("flip - --threads 2", "2\n..\n..\n", 0, "0\n");
    addRow("flip", "0,0\n0,1\n", 0, "1\n2 2 1\n", "standard input: note: \"1\" was read as black");
    addRow("turrets", "5 0 2 4 1 3\n0\n", 0,
           "  0  2  4  1  3\n  4  1  3  0  2\n  1  3  0  2  4\n  2  4  1  3  0\n"
           "  4  2  0  3  1\n  2  0  3  1  4\n  3  1  4  2  0\n  0  3  1  4  2\n\n");
    addRow("turrets", "0\n", 0, "");
    addRow("turrets --complete", "4 1 - - -\n1 -\n0\n", 0, "4 1 3 0 2\n1 0\n");
    addRow("turrets --count", "6 - - - - - -\n4 2 - - -\n", 0, "4\n1\n");
    addRow("turrets --size 8 --count --unique", "", 0, "12\n");
    addRow("turrets --size 4 --list", "", 0, "4 1 3 0 2\n4 2 0 3 1\n");
    addRow("queens", "1\n3\n", 0, "0:0 \n0:1 \n0:2 \n");
    addRow("queens --size 4x4 --unique", "", 0, "0:0 2:2 \n0:1 3:1 \n1:1 1:2 \n");
    addRow("queens --size 8x8 --count", "", 0, "5 4860 638\n");
    addRow("queens --size 8x8 --count --independent", "", 0, "5 728 91\n");
    addRow("queens --size 3x3 --one", "", 0, "1:1 \n");
    addRow("queens --size 1x12 --pin 0:11", "", 0, "0:11 \n");
    addRow("queens --size 1x3 --forbid 0:0 --forbid 0:2", "", 0, "0:1 \n");
    addRow("queens --size 1x3 --queens 2", "", 0, "0:0 0:1 \n0:0 0:2 \n0:1 0:2 \n");
}

void addRefusals() {
    addRow("turrets --count", "3 - - -\n1 -\n", 1, "0\n1\n",
           "line 1, the panel cannot be completed");
    addRow("turrets --complete", "4 0 0 - -\n", 1, "", "rows 0 and 1 share a column");
    addRow("queens --size 4x4 --independent --pin 0:0 --pin 1:1", "", 1, "", "no placement");
    addRow("queens --size 4x4 --queens 1", "", 1, "", "no placement of exactly 1");

    addRow("flip", "2\n##\n#\n", 2, "", "standard input: line 3 has 1 cell, not 2");
    addRow("flip no-such-file", "", 2, "", "no-such-file: could not be read");
    addRow("flip .", "", 2, "", ".: could not be read");
    addRow("turrets", "4 1 3 0 2\n4 0 2 3 1\n", 2, fourImages,
           "line 2, rows 1 and 2 share a diagonal");
    addRow("turrets", "4 1 - 0 2\n", 2, "", "line 1, the panel has an empty row");
    addRow("queens", "4\n", 2, "", "the number of columns is missing");
    addRow("", "", 2, "", "name a command");
    addRow("rooks --size 4x4", "", 2, "", "\"rooks\" is not a command");
    addRow("flip --one", "", 2, "", "Unknown option");
    addRow("flip a b", "", 2, "", "only one file");
    addRow("flip --time-limit nan", "", 2, "", "--time-limit takes seconds");
    addRow("flip --threads -1", "", 2, "", "--threads takes a whole number");
    addRow("turrets --complete --count", "", 2, "", "do not go together");
    addRow("turrets --unique", "", 2, "", "--unique needs --count or --list");
    addRow("queens --size 4x33", "", 2, "", "each from 1 to 32");
    addRow("queens --size 4x4 --size 5x5", "", 2, "", "more than once");
    addRow("queens --size 4x4 file", "", 2, "", "not both");
    addRow("queens --size 4x4 --pin 4:0", "", 2, "", "a square from 0:0 to 3:3");
    addRow("queens --size 4x4 --shard 1/2", "", 2, "", "--shard needs --queens");
    addRow("queens --size 4x4 --queens 2 --shard 0/2", "", 2, "", "I from 1 to N");
}

} // namespace

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void printsAndExitsAsPromised_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QByteArray>("out");
        QTest::addColumn<QByteArray>("errors");
        addAnswers();
        addRefusals();
    }

    void printsAndExitsAsPromised() {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, input);
        QFETCH(QByteArray, errors);
        const Run run = runCli(arguments, input);
        QVERIFY2(errors.isEmpty() ? run.errors.isEmpty() : run.errors.contains(errors), run.errors);
        QTEST(run.out, "out");
        QTEST(run.exitCode, "exitCode");
    }

    void helpAndVersionGoToStandardOutput() {
        for (const QString command : {"", "flip", "turrets", "queens", "merge"}) {
            const Run help = runCli(command + " --help");
            QCOMPARE(help.exitCode, 0);
            QVERIFY(help.out.startsWith("Usage: gridwright-cli " + command.toUtf8()));
        }
        QVERIFY(runCli("--version").out.startsWith("gridwright-cli 1."));
    }

    void jsonHoldsTheSameAnswers() {
        const auto object = [](const char* text) { return QJsonDocument::fromJson(text).object(); };
        QCOMPARE(jsonOf(runCli("flip --json", "..\n.#\n")),
                 object("{\"puzzle\": \"flip\", \"side\": 2, \"moves\": [[2, 2, 1]],"
                        " \"lowerBound\": 1, \"outcome\": \"proved\"}"));
        QCOMPARE(jsonOf(runCli("turrets --json --list", "1 -\n2 - -\n")),
                 object("{\"puzzle\": \"turrets\", \"outcome\": \"impossible\", \"panels\": ["
                        "{\"panel\": [null], \"completions\": [[0]], \"count\": 1,"
                        " \"outcome\": \"proved\"},"
                        "{\"panel\": [null, null], \"completions\": [], \"count\": 0,"
                        " \"outcome\": \"impossible\"}]}"));
        QCOMPARE(jsonOf(runCli("queens --json --size 1x2")),
                 object("{\"puzzle\": \"queens\", \"rows\": 1, \"columns\": 2, \"queens\": 1,"
                        " \"placements\": [[[0, 0]], [[0, 1]]], \"lowerBound\": 1, \"total\": 2,"
                        " \"classes\": 1, \"outcome\": \"proved\"}"));
    }

    void savedFilesAreReadWithTheirConstraints() {
        const auto path = [](const QString& puzzle) {
            return " \"" + QFINDTESTDATA("../released/version1/" + puzzle + ".gridwright") + '"';
        };
        QCOMPARE(runCli("queens" + path("queens")).out, "1:1 2:1 \n1:1 3:3 \n");
        QCOMPARE(runCli("queens --forbid 2:1" + path("queens")).out, "1:1 3:3 \n");
        QCOMPARE(runCli("turrets --complete" + path("turrets")).out, "4 1 3 0 2\n5 0 2 4 1 3\n");
        QVERIFY(runCli("flip" + path("flip")).out.startsWith("2\n"));
        QVERIFY(runCli("flip" + path("queens")).errors.contains("this is a Queens puzzle"));
    }

    void completionsFeedTheImages() {
        const Run panels = runCli("turrets --size 8 --list");
        QCOMPARE(runCli("turrets", panels.out).out.count('\n'), 92 * 9);
        QVERIFY(runCli("turrets --size 100 --complete --seed 1").out !=
                runCli("turrets --size 100 --complete --seed 2").out);
    }

    void panelsPastTheLimitOfAFileStream() {
        constexpr int count = 40'000;
        const Run run =
            runCli("turrets", QByteArray("4 1 3 0 2\n").repeated(count) + "4 1 3 0 9\n");
        QVERIFY(run.out == QByteArray(fourImages).repeated(count));
        QVERIFY2(run.errors.contains("line 40001, column 9"), run.errors);
    }

    void aTimeLimitGivesTheBestSoFar() {
        const Run flip = runCli("flip --time-limit 0.05", noise(40));
        QCOMPARE(flip.exitCode, 3);
        QCOMPARE(flip.out.count('\n'), flip.out.split('\n').front().toInt() + 1);
        QVERIFY(flip.errors.contains("at least"));

        const Run queens = runCli("queens --size 32x32 --one --json --time-limit 0.05");
        QCOMPARE(queens.exitCode, 3);
        const QJsonObject answer = jsonOf(queens);
        QCOMPARE(answer["placements"][0].toArray().size(), answer["queens"].toInt());
        QVERIFY(answer["lowerBound"].toInt() <= answer["queens"].toInt());
        QCOMPARE(runCli("turrets --size 40 --count --time-limit 0.05").exitCode, 3);
    }
};

GRIDWRIGHT_TEST(CliTest)
#include "commands_test.moc"
