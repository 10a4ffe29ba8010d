#include "run_cli.h"
#include "test_main.h"

#include <QTemporaryDir>

#include <csignal>
#include <sys/stat.h>

/// The command line among stalled pipes, signals, odd names and too little memory.
class HardshipTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    /// In the script, $0 is the program. `stalled` is a pipe.
    void start(QProcess& shell, const QString& script) const {
        shell.setWorkingDirectory(folder_->path());
        shell.setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });
        shell.start("sh", {"-c", script, GRIDWRIGHT_CLI});
    }

    Run runScript(const QString& script) const {
        QProcess shell;
        start(shell, script);
        return finish(shell);
    }

    static void send(const QProcess& process, int signal) {
        ::kill(static_cast<pid_t>(process.processId()), signal);
    }

private slots:
    void init() {
        QCOMPARE(::mkfifo(qPrintable(folder_.emplace().filePath("stalled")), S_IRWXU), 0);
    }

    void theTimeLimitEndsAWaitOnAPipe() {
        // Opened for both reading and writing, the pipe never ends and is never drained.
        const QStringList scripts{"flip stalled", "turrets <>stalled", "merge <>stalled -",
                                  "queens --size 3x32 1<>stalled",
                                  "turrets --size 30 --list 1<>stalled 2>&1"};
        std::vector<QProcess> shells(scripts.size());
        for (qsizetype index = 0; index < scripts.size(); ++index)
            start(shells[index], "mkfifo $$; exec \"$0\" " +
                                     QString(scripts[index]).replace("stalled", "$$") +
                                     " --time-limit 0.2");
        for (QProcess& shell : shells)
            QCOMPARE(finish(shell).exitCode, 3);
    }

    void ctrlCGivesTheBestSoFar() {
        QProcess shell;
        start(shell, "exec \"$0\" flip --time-limit 0");
        shell.write("A title, whose note shows that the input has been read\n" + noise(40));
        shell.closeWriteChannel();
        shell.setReadChannel(QProcess::StandardError);
        QVERIFY(shell.waitForReadyRead(timeoutInMilliseconds));
        send(shell, SIGINT);
        const Run run = finish(shell);
        QCOMPARE(run.exitCode, 3);
        QVERIFY(run.out.count('\n') > 1);
        QVERIFY(run.errors.contains("at least"));
    }

    void aFailedWriteExitsWith2() {
        const Run run = runScript("ulimit -f 64; \"$0\" queens --size 8x8 >out");
        QCOMPARE(run.exitCode, 2);
        QVERIFY(run.errors.contains("standard output: could not be written"));
    }

    void aClosedPipeEndsAHugeListQuietly() {
        const Run run = runScript("\"$0\" queens --size 3x32 | head -n 1");
        QCOMPARE(run.out, "0:0 1:0 2:0 \n");
        QCOMPARE(run.errors, "");
    }

    void theJudgeIsNotInItsProgramsGroup() {
        const Run run = runScript(R"("$0" generate flip --tests 1 --into set
                                     "$0" judge flip set -- sh -c 'kill 0')");
        QCOMPARE(run.exitCode, 1);
        QVERIFY2(run.out.contains("signal 15"), run.out);
    }

    void theJudgeEndsAChildInItsProgramsGroup() {
        const Run run = runScript(R"("$0" generate flip --tests 2 --into set
            "$0" judge flip set --time-limit 0 -- sh -c 'sleep 600 & echo $! >>left; "$0" flip' "$0" >log
            echo $?; for id in $(cat left); do kill -0 $id 2>log || echo ended; done)");
        QCOMPARE(run.out, "0\nended\nended\n");
    }

    void theJudgeOutlivesAFloodInLittleMemory() {
        if (gridwright::testing::isSanitized())
            QSKIP("A sanitizer reserves more memory than the cap.");
        const Run run = runScript(R"("$0" generate flip --tests 3 --into set; ulimit -v 400000
            "$0" judge flip set --threads 1 --time-limit 0 -- yes | cut -f 2
            "$0" judge flip set --threads 1 --time-limit 0.3 -- sh -c 'exec yes >&2' | cut -f 2)");
        QCOMPARE(run.out,
                 QByteArray("malformed\n").repeated(3) + QByteArray("too slow\n").repeated(3));
    }

    void theJudgeSparesAChildThatTheShellLeftIt() {
        const Run run = runScript(R"("$0" generate flip --tests 2 --into set
                                     cat stalled >log & exec "$0" judge flip set -- true >stalled)");
        QCOMPARE(run.exitCode, 1);
        QFile log(folder_->filePath("log"));
        QVERIFY(log.open(QIODevice::ReadOnly));
        QTRY_COMPARE_WITH_TIMEOUT(log.peek(log.size()).count('\n'), 2, timeoutInMilliseconds);
    }

    void aSetsOwnValidatorRunsAsKattisCallsIt() {
        const Run run = runScript(R"("$0" generate flip --tests 1 --as kattis --into .
            output_validators/gridwright/run data/secret/01.in unread . <data/secret/01.ans)");
        QCOMPARE(run.exitCode, 42);
    }

    void oneSigtermEndsAWaitForTheReader() {
        QProcess shell;
        start(shell, "exec 3<>stalled; exec \"$0\" queens --size 3x32 >&3");
        QFile pipe(folder_->filePath("stalled"));
        QVERIFY(pipe.open(QIODevice::ReadOnly | QIODevice::Unbuffered));
        QCOMPARE(pipe.read(3), "0:0");
        send(shell, SIGTERM);
        const Run run = finish(shell);
        QCOMPARE(run.exitCode, 3);
        QVERIFY2(run.errors.contains("nothing reads standard output"), run.errors);
    }

    void aSlowReaderGetsEverythingWhenThereIsNoLimit() {
        const Run run = runScript("\"$0\" queens --size 8x8 | (sleep 1.5; wc -l)");
        QCOMPARE(run.out, "4860\n");
    }

    void anIgnoredSigintStaysIgnored() {
        QProcess shell;
        start(shell, "trap '' INT; exec \"$0\" turrets");
        // So many that they stream, and the first answers show that the program has started.
        shell.write(QByteArray("1 0\n").repeated(100'000));
        QVERIFY(shell.waitForReadyRead(timeoutInMilliseconds));
        send(shell, SIGINT);
        QVERIFY(!shell.waitForFinished(300));
        shell.closeWriteChannel();
        QCOMPARE(finish(shell).exitCode, 0);
    }

    void anyNameOpens() {
        const Run run = runScript(R"sh(for name in :a :/a "$(printf 'caf\351')"; do mkdir -p :
            echo 4 4 > "$name"; "$0" queens --count "$name"; rm "$name"; done)sh");
        QCOMPARE(run.out, QByteArray("2 12 3\n").repeated(3));
    }

    void aCheckpointOfAnyNameIsReadBack() {
        const Run run =
            runScript(R"sh(for name in :kept "$(printf 'caf\351')"; do for s in 0 1e-9; do
            "$0" queens --size 8x8 --count --checkpoint "$name" --time-limit $s || exit
            done; rm "$name"; done)sh");
        QCOMPARE(run.out, QByteArray("5 4860 638\n").repeated(4));
        QCOMPARE(run.exitCode, 0);
    }

    void controlCharactersNeverReachTheTerminal() {
        QCOMPARE(runScript(R"sh("$0" flip "$(printf 'a\033[2J\n\351')")sh").errors,
                 "gridwright-cli: a\\x1B[2J\\x0A\\xE9: could not be read: No such file or "
                 "directory\n");
        QVERIFY(runCli("flip --a\033b").errors.contains("a\\x1Bb"));
    }

    void threadsThatCannotStartGetAMessage() {
        if (gridwright::testing::rounds(10) < 10)
            QSKIP("The sanitizers cannot start under a limit on memory");
        const Run run = runScript(
            "ulimit -s 8192; ulimit -v 400000; \"$0\" queens --size 20x20 --threads 1000");
        QCOMPARE(run.exitCode, 2);
        QVERIFY2(run.errors.contains("memory"), run.errors);
    }

    void aFullDiskIsNamedAndLeavesNoFile() {
        const Run run =
            runScript("ulimit -f 4; \"$0\" queens --size 8x8 --count --proof proof; ls -A");
        QVERIFY2(run.errors.contains("proof: could not be saved: File too large"), run.errors);
        QVERIFY2(!run.out.contains("proof") && !run.out.contains(".gridwright"), run.out);
    }

    void noShapeOfJsonTakesMuchMemory() {
        if (gridwright::testing::rounds(10) < 10)
            QSKIP("The sanitizers cannot start under a limit on memory");
        for (const QByteArray item : {"0,", "[0],", "[\"a\"],", "{\"a\":[[[0]]]},"}) {
            QProcess shell;
            start(shell, "ulimit -s 8192; ulimit -d 400000; \"$0\" queens --count --threads 1");
            shell.write(R"({"format": "gridwright", "version": 1, "puzzle": "queens", "rows": 4,
                            "columns": 4, "played": [)" +
                        item.repeated(16'000'000 / item.size()) + "0]}");
            shell.closeWriteChannel();
            const Run run = finish(shell);
            QVERIFY2(run.out == "2 12 3\n", run.errors);
        }
    }
};

GRIDWRIGHT_TEST(HardshipTest)
#include "hardship_test.moc"
