#include "run_cli.h"
#include "test_main.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTemporaryDir>

namespace {

QByteArray checkpointIn(const QString& name) {
    QFile file(name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class CheckpointTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void initTestCase() { QDir::setCurrent(folder_.path()); }

    void aKilledSearchEndsWithTheSameOutput_data() {
        QTest::addColumn<QString>("search");
        QTest::newRow("list") << "queens --size 11x13";
        QTest::newRow("part") << "queens --size 12x13 --queens 7 --shard 2/2";
    }

    void aKilledSearchEndsWithTheSameOutput() {
        QFETCH(QString, search);
        QFile::remove("kept");
        QRandomGenerator random(1);
        for (int longest = 10; longest < timeoutInMilliseconds; longest += longest / 4) {
            QProcess process;
            process.start(GRIDWRIGHT_CLI, QProcess::splitCommand(search + " --checkpoint kept"));
            QVERIFY(process.waitForStarted());
            process.waitForFinished(random.bounded(longest));
            if (process.state() == QProcess::NotRunning) {
                QCOMPARE(process.exitCode(), 0);
                QCOMPARE(process.readAllStandardOutput(), runCli(search).out);
                return;
            }
            if (random.bounded(3) == 0)
                process.kill();
            else
                process.terminate();
            const Run run = finish(process);
            QVERIFY2(run.exitCode != 1 && run.exitCode != 2, run.errors);
        }
        QFAIL("the search never ended");
    }

    void aStopLeavesACheckpointThatIsUsed() {
        const QString search = "queens --size 13x13 --count --checkpoint used";
        const Run stopped = runCli(search + " --time-limit 1e-9");
        QCOMPARE(stopped.exitCode, 3);
        QVERIFY2(stopped.errors.contains("the same command goes on from used"), stopped.errors);
        QCOMPARE(runCli(search).out, "7 288 41\n");
        const Run again = runCli(search + " --time-limit 1e-9");
        QCOMPARE(again.exitCode, 0);
        QCOMPARE(again.out, "7 288 41\n");
        QVERIFY2(again.errors.contains("rests on the work recorded in used"), again.errors);
    }

    void aProofNeverTakesTheCheckpointsPlace() {
        for (const bool exists : {false, true}) {
            if (exists)
                runCli("queens --size 6x6 --checkpoint both");
            const QByteArray before = checkpointIn("both");
            const Run run = runCli("queens --size 6x6 --checkpoint both --proof ./both");
            QVERIFY2(run.errors.contains("a file other than the checkpoint"), run.errors);
            QCOMPARE(run.exitCode, 2);
            QCOMPARE(checkpointIn("both"), before);
        }
    }

    void aWrongFileIsRefusedAndKept() {
        runCli("queens --size 6x6 --checkpoint good");
        for (const QString name : {"cut", "text"}) {
            QFile file(name);
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(name == "cut" ? checkpointIn("good").chopped(3) : "6 6\n");
        }
        const QList<std::array<QString, 3>> cases{
            {"good", "--independent", "good: the checkpoint is from another search: the board"},
            {"good", "--count", "--one or --count differs"},
            {"good", "--queens 3 --shard 1/2", "--queens or --shard differs"},
            {"cut", "", "cut: the checkpoint is damaged"},
            {"text", "", "text: this is not a checkpoint"},
            {".", "", "this is not a checkpoint"},
            {"missing/file", "", "could not be saved"}};
        for (const auto& [name, options, message] : cases) {
            const QByteArray before = checkpointIn(name);
            const Run run = runCli("queens --size 6x6 --checkpoint " + name + u' ' + options);
            QVERIFY2(run.errors.contains(message.toUtf8()), run.errors);
            QCOMPARE(run.exitCode, 2);
            QCOMPARE(run.out, "");
            QCOMPARE(checkpointIn(name), before);
        }
    }
};

GRIDWRIGHT_TEST(CheckpointTest)
#include "checkpoint_test.moc"
