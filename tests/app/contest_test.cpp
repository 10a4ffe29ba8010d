#include "run_cli.h"
#include "test_main.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

class ContestTest : public QObject {
    Q_OBJECT

    QString fileOf(const QString& name, const QByteArray& bytes) {
        QFile file(folder_.filePath(name));
        const bool isWritten = file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size();
        return isWritten ? file.fileName() : QString();
    }

    QTemporaryDir folder_;

private slots:
    void checkExitsAsAContestCheckerDoes_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("output");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QByteArray>("start");
        const QString ring = "flip " + fileOf("ring.in", "3\n###\n#.#\n###\n");
        int row = 0;
        const auto add = [&](const QString& arguments, const char* output, int code,
                             const char* start) {
            QTest::addRow("%d", row++)
                << arguments << QByteArray(output) << code << QByteArray(start);
        };
        add(ring + " - no-such-answer", "2\n2 2 1\n1 1 3", 0,
            "right: The picture is made in 2 moves");
        add(ring + " -", "1\n1 1 3\n", 1, "wrong: The moves leave 1 cell wrong: 2:2.");
        add(ring + " -", "two\n", 2, "malformed: Line 1: \"two\" is not a whole number.");
        add(ring + " no-such-output", "", 2, "malformed: no-such-output: could not be read");
        add("flip no-such-input -", "0", 3, "cannot judge: no-such-input: could not be read");
        add("queens " + fileOf("bad.in", "4\n") + " -", "0:0", 3, "cannot judge: ");
        add("turrets " + fileOf("clash.in", "4 0 1 2 3\n0\n") + " -", "0", 3,
            "cannot judge: Panel");
        add("turrets " + fileOf("none.in", "0\n") + " -", "", 0, "right: ");
        for (const QString& usage : QStringList{ring, ring + " - --bogus", "chess a b", "flip - -"})
            add(usage, "", 3, "");
    }

    void checkExitsAsAContestCheckerDoes() {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, output);
        QFETCH(QByteArray, start);
        const Run run = runCli("check " + arguments, output);
        QTEST(run.exitCode, "exitCode");
        QVERIFY2(run.out.startsWith(start), run.out);
        QCOMPARE((run.out + run.errors).isEmpty(), false);
        QCOMPARE(run.out.count('\n'), start.isEmpty() ? 0 : 1);
    }

    void eachJudgeGetsItsOwnArgumentsAndCodes() {
        const QString input = fileOf("hook.in", "2\n#.\n..\n");
        const QString right = fileOf("hook.ans", "1\n1 1 1\n");
        const QString junk = fileOf("junk", "<°>\n");
        const auto contentOf = [&](const QString& name) {
            QFile file(folder_.filePath(name));
            return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        };
        const QString testlib =
            QString("check flip --testset tests --group 1 %1 %3 %2 ").arg(input, right);
        QCOMPARE(runCli(testlib.arg(right) + folder_.filePath("report")).exitCode, 0);
        QVERIFY(contentOf("report").startsWith("The picture is made"));
        QCOMPARE(runCli(testlib.arg(junk) + folder_.filePath("report") + " -appes").exitCode, 2);
        QVERIFY(contentOf("report").contains(
            R"(<result outcome = "presentation-error">Line 1: &quot;&lt;)"));
        QCOMPARE(runCli(testlib.arg(right) + folder_.filePath("no/report")).exitCode, 3);

        const QString kattis =
            QString("check --as kattis flip %1 %2 %3/ flag").arg(input, right, folder_.path());
        QCOMPARE(runCli(kattis, "1\n1 1 1").exitCode, 42);
        QCOMPARE(runCli(kattis, "junk").exitCode, 43);
        QVERIFY(contentOf("judgemessage.txt").contains("junk"));

        const QString cms = QString("check --as cms flip %1 %2 ").arg(input, right);
        QCOMPARE(runCli(cms + right).out, "1.0\n");
        const Run wrong = runCli(cms + junk);
        QCOMPARE(std::pair(wrong.exitCode, wrong.out), std::pair(0, QByteArray("0.0\n")));
        QVERIFY(wrong.errors.startsWith("translate:wrong\n") && !wrong.errors.contains("°"));
        const Run unjudged = runCli(QString("check --as cms flip %1 %2 %2").arg(junk, right));
        QCOMPARE(std::pair(unjudged.exitCode, unjudged.out), std::pair(3, QByteArray()));
    }

    void checkListsItsFaultsInJson() {
        const Run run = runCli("check queens --json " + fileOf("2.in", "2 2") + " -", "0:1\n0:1\n");
        const QJsonObject json = QJsonDocument::fromJson(run.out).object();
        QCOMPARE(json["verdict"], "wrong");
        QStringList kinds;
        for (const auto& fault : json["faults"].toArray())
            kinds << fault.toObject().value("kind").toString();
        QCOMPARE(kinds.join(u' '), "repeated missing missing missing");
    }

    void aTestSetIsWrittenOnceAndPassesItsChecker() {
        const QString set = folder_.filePath("set");
        QCOMPARE(runCli("generate turrets --tests 3 --seed 5 --into " + set).exitCode, 0);
        QCOMPARE(runCli(QString("check turrets %1/03.in %1/03.out").arg(set)).exitCode, 0);
        const Run again = runCli("generate flip --tests 3 --into " + set);
        QCOMPARE(again.exitCode, 2);
        QVERIFY2(again.errors.contains("already holds tests"), again.errors);
        const Run tooMany = runCli("generate queens --tests 500 --into " + set + "2");
        QCOMPARE(tooMany.exitCode, 1);
        QVERIFY(tooMany.errors.contains("126 distinct inputs") && !QFile::exists(set + "2"));
    }

    void closestPrintsTheNearestMisses() {
        QCOMPARE(runCli("queens --size 8x8 --queens 4 --closest --count").out, "2 64 8\n");
        QCOMPARE(runCli("queens --size 4x4 --queens 1 --closest --unique").out, "1:1 \n");
        const Run json = runCli("queens --size 5x5 --queens 2 --closest --json");
        QCOMPARE(QJsonDocument::fromJson(json.out)["uncovered"], 2);
        QCOMPARE(QJsonDocument::fromJson(json.out)["placements"].toArray().size(), 18);
        QVERIFY(runCli("queens --size 3x4 --queens 1 --closest --unique --json")
                    .out.contains(R"([[1,1]]],"uncoveredSquares":[[[0,3],[2,3]]],)"));
        QCOMPARE(runCli("queens --size 4x4 --queens 1 --closest --pin 0:0 --pin 1:2").exitCode, 1);
        QCOMPARE(runCli("queens --size 4x4 --closest").exitCode, 2);
        const Run stopped = runCli("queens --size 32x32 --queens 12 --closest --time-limit 0.2");
        QCOMPARE(stopped.exitCode, 3);
        QVERIFY(!stopped.out.isEmpty());
    }
};

GRIDWRIGHT_TEST(ContestTest)
#include "contest_test.moc"
