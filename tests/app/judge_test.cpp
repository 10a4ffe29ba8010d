#include "run_cli.h"
#include "test_main.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QTemporaryDir>

class JudgeTest : public QObject {
    Q_OBJECT

    /// The script has the command line as $0.
    Run judgeScript(const QString& script, const QStringList& options = {}) const {
        QProcess process;
        process.start(GRIDWRIGHT_CLI, QStringList{"judge", "turrets", folder_.filePath("set")} +
                                          options +
                                          QStringList{"--", "sh", "-c", script, GRIDWRIGHT_CLI});
        return finish(process);
    }

    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        if (QStandardPaths::findExecutable("sh").isEmpty())
            QSKIP("The programs to judge are shell scripts.");
        QCOMPARE(runCli("generate turrets --tests 2 --size 5-7 --into " + folder_.filePath("set"))
                     .exitCode,
                 0);
    }

    void eachEndingHasItsVerdict_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("fault");
        const auto add = [](const char* script, const char* verdict, const char* fault) {
            QTest::newRow(script) << script << verdict << fault;
        };
        add(R"("$0" turrets)", "right", "");
        add(R"("$0" turrets | sed 1q)", "wrong", "The output ends in panel 1");
        add("true", "malformed", "The output is empty.");
        add("yes", "malformed", "more than 64 MiB");
        add("kill -SEGV $$", "crashed", "signal 11");
        add("kill 0", "crashed", "signal 15");
        add(R"("$0" turrets; printf 'a\nno\tmemory\n' >&2; exit 7)", "crashed",
            "code 7. Its last message was: no memory");
        add("sleep 600", "too slow", "still running after 0.05 s");
    }

    void eachEndingHasItsVerdict() {
        QFETCH(QString, script);
        QFETCH(QString, verdict);
        QFETCH(QString, fault);
        const QStringList limit{"--time-limit", verdict == "too slow" ? "0.05" : "0"};
        const Run run = judgeScript(script, limit);
        QCOMPARE(run.exitCode, verdict == "right" ? 0 : 1);
        QCOMPARE(run.out.count('\n'), 2);
        const QStringList fields = QString(run.out).section(u'\n', 1, 1).split(u'\t');
        QCOMPARE(fields.size(), 4);
        QCOMPARE(fields.first(2), (QStringList{"02", verdict}));
        QVERIFY2(fields[3].contains(fault) && fields[3].isEmpty() == fault.isEmpty(), run.out);

        const QJsonDocument json =
            QJsonDocument::fromJson(judgeScript(script, limit + QStringList{"--json"}).out);
        QCOMPARE(json["tests"][1]["verdict"], verdict);
        QCOMPARE(json["tests"][1]["fault"].toString(), fields[3]);
    }

    void noProcessIsLeft() {
        if (QStandardPaths::findExecutable("setsid").isEmpty())
            QSKIP("Only Linux lets a process that has left its group be found.");
        const QString list = folder_.filePath("left");
        const QString script =
            R"(sleep 600 & echo $! >>%1; setsid sleep 600 & echo $! >>%1; "$0" turrets)";
        QCOMPARE(judgeScript(script.arg(list), {"--time-limit", "0"}).exitCode, 0);
        QFile file(list);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArrayList processes = file.readAll().simplified().split(' ');
        QCOMPARE(processes.size(), 4);
        for (const QByteArray& process : processes)
            QVERIFY(!QFile::exists("/proc/" + process));
    }

    void aChildThatTheShellLeftIsNotTheProgramsAndStays() {
        const QString script =
            R"(cd "$1"; mkfifo pipe; cat pipe >log & exec "$0" judge turrets set -- true >pipe)";
        QProcess shell;
        shell.start("sh", {"-c", script, GRIDWRIGHT_CLI, folder_.path()});
        QCOMPARE(finish(shell).exitCode, 1);
        QFile log(folder_.filePath("log"));
        QVERIFY(log.open(QIODevice::ReadOnly));
        QTRY_COMPARE_WITH_TIMEOUT(log.peek(log.size()).count('\n'), 2, timeoutInMilliseconds);
    }

    void badUsageIsNoVerdict() {
        const QString set = folder_.filePath("set");
        for (const auto& [arguments, cause] :
             {std::pair<QString, QByteArray>("turrets " + set, "after -- a command"),
              {"turrets " + set + " -- no-such-program", "cannot be run"},
              {"turrets " + folder_.path() + " -- true", "holds no tests"},
              {"flip " + set + " -- true", "01.in"},
              {"flip " + set + " -- false", "01.in"}}) {
            const Run run = runCli("judge " + arguments);
            QCOMPARE(run.exitCode, 2);
            QVERIFY2(run.out.isEmpty() && run.errors.contains(cause), run.errors);
        }
    }

    void aSetsOwnCheckerRunsAsItsJudgeCallsIt() {
        const QString set = folder_.filePath("kattis");
        QCOMPARE(runCli("generate flip --tests 1 --as kattis --into " + set).exitCode, 0);
        QProcess checker;
        checker.setStandardInputFile(set + "/data/secret/01.ans");
        checker.start(set + "/output_validators/gridwright/run",
                      {set + "/data/secret/01.in", "unread", set});
        QCOMPARE(finish(checker).exitCode, 42);
    }
};

GRIDWRIGHT_TEST(JudgeTest)
#include "judge_test.moc"
