#include "run_cli.h"
#include "test_main.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace {

void write(const QString& name, const QByteArray& bytes) {
    QFile file(name);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(bytes);
}

/// Runs every part into a file of its own, and returns their names, last first.
QString runParts(const QString& search, int count) {
    QString names;
    for (int index = 1; index <= count; ++index) {
        const QString name = "part" + QString::number(index);
        write(name, runCli(search + QString(" --shard %1/%2").arg(index).arg(count)).out);
        names.prepend(u' ' + name);
    }
    return names;
}

} // namespace

class ShardTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void initTestCase() { QDir::setCurrent(folder_.path()); }

    void theUnionIsTheWhole_data() {
        QTest::addColumn<QString>("board");
        QTest::addColumn<int>("least");
        QTest::addColumn<int>("parts");
        QTest::newRow("square") << "--size 8x8" << 5 << 3;
        QTest::newRow("one part") << "--size 5x8" << 4 << 1;
        QTest::newRow("empty parts") << "--size 6x6" << 3 << 9;
        QTest::newRow("long board") << "--size 3x12" << 3 << 4;
        QTest::newRow("counts") << "--size 8x8 --count" << 5 << 4;
        QTest::newRow("constraints") << "--size 8x8 --unique --independent --pin 0:0" << 5 << 2;
    }

    void theUnionIsTheWhole() {
        QFETCH(QString, board);
        QFETCH(int, least);
        QFETCH(int, parts);
        const QString names =
            runParts(QString("queens %1 --queens %2").arg(board).arg(least), parts);
        const Run merged = runCli("merge" + names);
        QCOMPARE(merged.errors, "");
        QCOMPARE(merged.exitCode, 0);
        QCOMPARE(merged.out, runCli("queens " + board).out);
        QCOMPARE(runCli("merge --count" + names).out, runCli("queens --count " + board).out);
    }

    void partsMergeAsPowerShellWritesThem() {
        const QString search = "queens --size 8x8 --queens 5";
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf8}) {
            const auto redirected = [&](const char* shard) -> QByteArray {
                return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)
                    .encode(QString(runCli(search + shard).out).replace("\n", "\r\n"));
            };
            write("first", redirected(" --shard 1/2"));
            const Run merged = runCli("merge first -", redirected(" --shard 2/2"));
            QCOMPARE(merged.errors, "");
            QCOMPARE(merged.out, runCli(search).out);
            write("cut", redirected(" --shard 2/2").chopped(7));
            QVERIFY(runCli("merge first cut").errors.contains("part 2 is cut off"));
        }
    }

    void tooFewQueensMergeToNothing() {
        const Run merged = runCli("merge" + runParts("queens --size 8x8 --queens 4", 2));
        QCOMPARE(merged.exitCode, 1);
        QCOMPARE(merged.out, "");
    }

    void badPartsAreRefused() {
        const QString search = "queens --size 7x7 --queens 4";
        runParts(search, 3);
        const QByteArray second = runCli(search + " --shard 2/3").out;
        QByteArrayList lines = second.split('\n');
        lines.removeAt(1);
        write("short", lines.join('\n'));
        write("cut", second.first(second.size() / 2));
        write("foreign", runCli(search + " --forbid 0:0 --shard 2/3").out);
        write("plain", runCli(search).out);
        write("joined", second + second);

        const QList<std::pair<QString, QByteArray>> cases{
            {"", "part 2 of 3 is missing"},
            {"part2 part3", "part 3 is repeated"},
            {"cut", "cut: part 2 is cut off"},
            {"-", "standard input: part 2 is cut off"},
            {"short", "the part is damaged"},
            {"foreign", "foreign: line 1, this is not a part of the same search"},
            {"plain", "plain: line 1, this is not the output of"},
            {"joined", "more follows the end of the part"}};
        for (const auto& [names, message] : cases) {
            const Run run = runCli("merge part1 part3 " + names, second.chopped(5));
            QVERIFY2(run.errors.contains(message), run.errors);
            QCOMPARE(run.exitCode, 2);
        }
    }

    void partsOfTheFirstReleaseMergeOnlyWithOneAnother() {
        write("old1", "# part 1/2 gridwright 1.0.0 size 4x4 queens 2\n"
                      "0:0 2:2 \n0:3 2:1 \n1:1 3:3 \n1:2 3:0 \n"
                      "# end total 4 classes 1 check cebad21b120ff24b\n");
        write("old2", "# part 2/2 gridwright 1.0.0 size 4x4 queens 2\n"
                      "0:1 3:1 \n0:2 3:2 \n1:0 1:3 \n1:1 1:2 \n"
                      "1:1 2:1 \n1:2 2:2 \n2:0 2:3 \n2:1 2:2 \n"
                      "# end total 8 classes 2 check 62f1d8efdba680d8\n");
        QCOMPARE(runCli("merge old1 old2").out, runCli("queens --size 4x4").out);
        runParts("queens --size 4x4 --queens 2", 2);
        const Run mixed = runCli("merge old1 part2");
        QVERIFY2(mixed.errors.contains("another version made it"), mixed.errors);
        QCOMPARE(mixed.exitCode, 2);
        QCOMPARE(mixed.out, "");
    }

    void aStoppedPartIsCutOff() {
        const Run part = runCli("queens --size 30x30 --queens 17 --shard 1/1 --time-limit 0.05");
        QCOMPARE(part.exitCode, 3);
        write("stopped", part.out);
        const Run merged = runCli("merge stopped");
        QVERIFY(merged.errors.contains("cut off"));
        QCOMPARE(merged.out, "");
    }
};

GRIDWRIGHT_TEST(ShardTest)
#include "shard_test.moc"
