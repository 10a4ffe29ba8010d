// What the command line of each release wrote must keep working.

#include "run_cli.h"
#include "test_main.h"

#include <QDir>
#include <QTemporaryDir>

class ReleasedTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("release");
        for (const char* release : {"1.1", "1.2"})
            QTest::newRow(release) << QFINDTESTDATA(QString("../released/") + release);
    }

    // A search writes over its checkpoint, so it gets a copy.
    void init() {
        QFETCH_GLOBAL(QString, release);
        const QDir folder(folder_.emplace().path());
        for (const QFileInfo& file : QDir(release).entryInfoList(QDir::Files))
            QVERIFY(QFile::copy(file.filePath(), folder.filePath(file.fileName())));
        QDir::setCurrent(folder.path());
    }

    void aCheckpointIsFinished_data() {
        QTest::addColumn<QString>("search");
        QTest::newRow("count") << "queens --size 14x14 --count";
        QTest::newRow("list") << "queens --size 8x13";
        QTest::newRow("shard") << "queens --size 14x14 --queens 8 --shard 2/3";
    }

    void aCheckpointIsFinished() {
        QFETCH(QString, search);
        const QByteArray name = QByteArray(QTest::currentDataTag()) + ".checkpoint";
        const Run resumed = runCli(search + " --checkpoint " + name);
        QCOMPARE(resumed.errors,
                 "gridwright-cli: the result rests on the work recorded in " + name + '\n');
        QCOMPARE(resumed.exitCode, 0);
        QCOMPARE(resumed.out, runCli(search).out);
    }

    void aRoundThatIsNowCutOtherwiseStartsAgain() {
        if (!QFile::exists("forbidden.checkpoint"))
            QSKIP("This release cut its rounds as they are cut now.");
        const QString search = "queens --size 13x13 --count --forbid 0:1";
        const Run resumed = runCli(search + " --checkpoint forbidden.checkpoint");
        QVERIFY(
            resumed.errors.contains("bound are kept, and the round that it was in starts again"));
        QVERIFY(resumed.errors.contains("rests on the work recorded"));
        QCOMPARE(resumed.out, runCli(search).out);
    }

    void aTableGoesOn() {
        if (!QFile::exists("table.checkpoint"))
            QSKIP("This release kept no tables.");
        const QString table = "table --rows 1-6 --columns 1-5";
        const Run resumed = runCli(table + " --checkpoint table.checkpoint");
        QCOMPARE(resumed.exitCode, 0);
        QCOMPARE(resumed.out, runCli(table).out);
    }

    void partsMerge() {
        const Run merged = runCli("merge part-3.txt part-1.txt part-2.txt");
        QCOMPARE(merged.out.count('\n'), 86);
        QCOMPARE(merged.out, runCli("queens --size 7x7").out);
    }

    void proofsHold() {
        QVERIFY(runCli("verify flip.proof").out.startsWith("9\n"));
        QVERIFY(runCli("verify queens.proof").out.startsWith("4\n"));
        QVERIFY(runCli("verify turrets.proof").out.startsWith("impossible\n"));
    }
};

GRIDWRIGHT_TEST(ReleasedTest)
#include "released_test.moc"
