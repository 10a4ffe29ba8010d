#include "posix_only.h"
#include "run_cli.h"
#include "test_main.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QOperatingSystemVersion>
#include <QTemporaryDir>

using gridwright::testing::isWindows;

class JudgeTest : public QObject {
    Q_OBJECT

    Run judge(const QStringList& pupil, const QStringList& options) const {
        QProcess process;
        process.start(GRIDWRIGHT_CLI, QStringList{"judge", "turrets", folder_.filePath("set")} +
                                          options + QStringList{"--", PUPIL} + pupil);
        return finish(process);
    }

    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        QCOMPARE(runCli("generate turrets --tests 2 --size 5-7 --into " + folder_.filePath("set"))
                     .exitCode,
                 0);
    }

    void eachEndingHasItsVerdict_data() {
        QTest::addColumn<QString>("habit");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("fault");
        const auto add = [](const char* habit, const char* verdict, const char* fault) {
            QTest::newRow(habit) << habit << verdict << fault;
        };
        add("solves", "right", "");
        add("tires", "wrong", "The output ends in panel 1");
        add("sulks", "malformed", "The output is empty.");
        add("babbles", "malformed", "more than 64 MiB");
        add("crashes", "crashed", isWindows ? "exception 0xC000001D" : "signal 11");
        add("fails", "crashed", "code 7. Its last message was: no memory");
        add("hangs", "too slow", "still running after 0.05 s");
    }

    void eachEndingHasItsVerdict() {
        QFETCH(QString, habit);
        QFETCH(QString, verdict);
        QFETCH(QString, fault);
        const QStringList limit{"--time-limit", verdict == "too slow" ? "0.05" : "0"};
        const Run run = judge({habit}, limit);
        QCOMPARE(run.exitCode, verdict == "right" ? 0 : 1);
        QCOMPARE(run.out.count('\n'), 2);
        const QStringList fields = QString(run.out).section(u'\n', 1, 1).split(u'\t');
        QCOMPARE(fields.size(), 4);
        QCOMPARE(fields.first(2), (QStringList{"02", verdict}));
        QVERIFY2(fields[3].contains(fault) && fields[3].isEmpty() == fault.isEmpty(), run.out);

        const QJsonDocument json =
            QJsonDocument::fromJson(judge({habit}, limit + QStringList{"--json"}).out);
        QCOMPARE(json["tests"][1]["verdict"], verdict);
        QCOMPARE(json["tests"][1]["fault"].toString(), fields[3]);
    }

    void outputsAndVerdictsAreKeptButNoOtherFileIsReplaced() {
        const QDir kept(folder_.filePath("class/Ada"));
        const auto contentOf = [&](const char* name) {
            QFile file(kept.filePath(name));
            return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        };
        for (const char* habit : {"fails", "solves"}) {
            const Run run = judge({habit}, {"--time-limit", "0", "--keep", kept.path()});
            QCOMPARE(contentOf("01.verdict") + contentOf("02.verdict"), run.out);
        }
        QCOMPARE(contentOf("02.out").simplified(), contentOf("../../set/02.out").simplified());

        const Run refused = judge({"sulks"}, {"--keep", folder_.filePath("set")});
        QCOMPARE(refused.exitCode, 2);
        QVERIFY2(refused.errors.contains("already holds 01.out"), refused.errors);
        QVERIFY(!contentOf("../../set/01.out").isEmpty());
    }

    void noProcessIsLeft() {
        if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS)
            QSKIP("On macOS, a process that has left its group cannot be found.");
        const QTemporaryDir locks;
        QCOMPARE(judge({"leaves", locks.path()}, {"--time-limit", "0"}).exitCode, 0);
        const QFileInfoList children = QDir(locks.path()).entryInfoList(QDir::Files);
        QCOMPARE(children.size(), 2);
        for (const QFileInfo& child : children)
            QVERIFY(QLockFile(child.filePath()).tryLock());
    }

    void badUsageIsNoVerdict() {
        const QString set = folder_.filePath("set");
        const QString pupil = " -- \"" PUPIL "\" ";
        for (const auto& [arguments, cause] :
             {std::pair<QString, QByteArray>("turrets " + set, "after -- a command"),
              {"turrets " + set + " -- no-such-program", "cannot be run"},
              {"turrets " + folder_.path() + pupil + "sulks", "holds no tests"},
              {"flip " + set + pupil + "sulks", "01.in"},
              {"flip " + set + pupil + "fails", "01.in"}}) {
            const Run run = runCli("judge " + arguments);
            QCOMPARE(run.exitCode, 2);
            QVERIFY2(run.out.isEmpty() && run.errors.contains(cause), run.errors);
        }
    }

    void aSetsOwnCheckerRunsAsItsJudgeCallsIt() {
        const QDir set(folder_.filePath("Jiří (1)"));
        QCOMPARE(
            runCli("generate flip --tests 2 --as testlib --into \"" + set.path() + '"').exitCode,
            0);
        QVERIFY(!isWindows || QFile::copy(GRIDWRIGHT_CLI, set.filePath("gridwright-cli.exe")));
        for (const auto& [output, exitCode] : {std::pair{"01.a", 0}, {"02.a", 1}, {"none", 2}}) {
            QProcess checker;
            checker.setWorkingDirectory(set.filePath("tests"));
            checker.start(set.filePath(isWindows ? "check.cmd" : "check"), {"01", output, "01.a"});
            QCOMPARE(finish(checker).exitCode, exitCode);
        }
    }
};

GRIDWRIGHT_TEST(JudgeTest)
#include "judge_test.moc"
