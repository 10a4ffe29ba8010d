#include "run_cli.h"
#include "test_main.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

class ReasoningTest : public QObject {
    Q_OBJECT

private slots:
    void anIdAndItsOptionsGiveTheSameFile() {
        const Run byId = runCli("generate t9h-r12");
        QCOMPARE(byId.exitCode, 0);
        QCOMPARE(QJsonDocument::fromJson(byId.out)["id"], "T9H-R12");
        QCOMPARE(runCli("generate turrets --size 9 --level hard --seed 12").out, byId.out);
        QCOMPARE(runCli("turrets --count", byId.out).out, "1\n");
        QVERIFY(runCli("generate T5E-1").out.contains("[4,null,0,null,1]"));
    }

    void whatCannotBeGeneratedIsRefusedWithItsCause() {
        for (const auto& [words, cause] : {std::pair{"", "name one puzzle"},
                                           {"rooks", "neither"},
                                           {"F99E-R1", "letter and size"},
                                           {"flip --size 3", "from 5 to 12"},
                                           {"flip --level cruel", "easy, medium or hard"},
                                           {"F6E-R1 --seed 2", "not both"},
                                           {"flip --into x", "--tests"}}) {
            const Run run = runCli(QString("generate ") + words);
            QVERIFY2(run.exitCode == 2 && run.errors.contains(cause), run.errors);
        }
    }

    void gradeTellsTheSolutionsAndTheLevel() {
        const Run hard = runCli("grade --json", runCli("generate queens --level hard").out);
        const QJsonDocument json = QJsonDocument::fromJson(hard.out);
        QVERIFY(hard.exitCode == 0 && json["solutions"] == "one" && json["level"] == "hard");
        QCOMPARE(runCli("queens", json["challenge"].toString().toUtf8()).exitCode, 0);
        const Run several = runCli("grade", "4\n- - - -\n0\n");
        QVERIFY2(several.out.startsWith("solutions: several\nlevel: beyond\n") &&
                     several.out.contains("\nor: Place a turret"),
                 several.out);
        const Run none = runCli("grade", "4\n0 - - -\n0\n");
        QVERIFY(none.exitCode == 1 && none.out.startsWith("solutions: none\n"));
        const Run stopped = runCli("grade --time-limit 0.05", "31 31");
        QVERIFY(stopped.exitCode == 3 && stopped.out.startsWith("solutions: unknown\n"));
    }

    void hintsReasonToTheEndAtThePuzzlesLevel() {
        for (const QString puzzle : {"flip", "turrets", "queens"}) {
            const QByteArray file = runCli("generate " + puzzle + " --level medium --seed 5").out;
            const Run all = runCli("hint --all --json", file);
            QCOMPARE(all.exitCode, 0);
            const QJsonArray steps = QJsonDocument::fromJson(all.out)["steps"].toArray();
            QStringList levels;
            for (const auto& step : steps)
                levels << step.toObject()["level"].toString();
            QVERIFY(levels.contains("medium") && !levels.contains("hard"));
            QCOMPARE(runCli("hint", file).out,
                     steps[0].toObject()["text"].toString().toUtf8() + '\n');
            QCOMPARE(runCli("hint --all", file).out.count('\n'), steps.size());
        }
    }

    void theExitCodeTellsALostPositionFromOneWithNoRule() {
        const Run lost =
            runCli("hint", R"({"format": "gridwright", "version": 1, "puzzle": "turrets",
                                            "panels": [[null, null, null, null]], "played": [[0, 0]]})");
        QCOMPARE(lost.exitCode, 1);
        QVERIFY2(lost.out.contains("the turret at 0:0"), lost.out);
        const Run open = runCli("hint", "10 - - - - - - - - - -\n0\n");
        QCOMPARE(open.exitCode, 3);
        QVERIFY2(open.out.startsWith("No rule applies"), open.out);
    }
};

GRIDWRIGHT_TEST(ReasoningTest)
#include "reasoning_test.moc"
