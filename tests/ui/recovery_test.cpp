#include "driver.h"
#include "posix_only.h"
#include "ui/files/session.h"

#include <QDir>
#include <QLineEdit>
#include <QProcess>
#include <QRandomGenerator>
#include <QSpinBox>

#include <csignal>
#include <filesystem>

#ifndef Q_OS_UNIX // Only checks that are skipped there use these.
enum { SIGHUP = 1, SIGKILL = 9 };
#endif

using namespace gridwright;
using namespace gridwright::ui;

/// What is left when a real process dies of a signal.
class RecoveryTest : public Driver {
    Q_OBJECT

    static constexpr const char* victimsData = "GRIDWRIGHT_VICTIMS_DATA";

    void start(QProcess& process, const QString& program, const QStringList& arguments) {
        crash();
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(victimsData, path("data"));
        environment.insert("XDG_DATA_HOME", dataFolder);
        environment.insert("XDG_CONFIG_HOME", path("config"));
        environment.insert("TMPDIR", path(""));
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(path(""));
        process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
#ifdef Q_OS_UNIX
        process.setChildProcessModifier([] {
            for (const int signal : {SIGINT, SIGHUP})
                std::signal(signal, SIG_DFL);
        });
#endif
        process.start(program, arguments);
    }

    void reopenAfterDeath(QProcess& process, int signal) {
        QVERIFY(process.waitForFinished(timeout));
        QVERIFY2(process.exitStatus() == QProcess::CrashExit, process.readAll());
        QCOMPARE(process.exitCode(), signal);
        openWindow();
    }

    /// Runs the current test in another process too, which does `work` and gets the signal.
    void dieAfter(int signal, const std::function<void()>& work) {
        if (becomeVictim()) {
            Termination::instance().catchSignals();
            work();
            if (!QTest::currentTestFailed())
                std::raise(signal);
            QTest::qWait(QTest::currentTestFailed() ? 0 : timeout);
            std::_Exit(1);
        }
        QProcess victim;
        start(victim, QCoreApplication::applicationFilePath(),
              {"recovery", QString("%1:%2")
                               .arg(QTest::currentTestFunction(), QTest::currentDataTag())
                               .remove(QRegularExpression(":$"))});
        reopenAfterDeath(victim, signal);
    }

    /// Whether the shelf's file has these bytes, which no window of this process need have read.
    /// Until the journal is gone, a kill would take them back.
    bool shelfHolds(const char* bytes) const {
        QFile file(shelfPath());
        return file.open(QIODevice::ReadOnly) && file.readAll().contains(bytes) &&
               !QFile::exists(file.fileName() + "-journal");
    }

    bool becomeVictim() {
        if (!qEnvironmentVariableIsSet(victimsData))
            return false;
        crash();
        dataFolder = qEnvironmentVariable(victimsData);
        openWindow();
        return true;
    }

    /// Writer `who` has a board of its own for each step.
    static games::QueensState boardFor(int who, int step) {
        return {{{32, 32}, {{who, 31}, {31 - step / 32 % 16, step % 32}}}, {{0, 0}}};
    }

    /// SQLite's lock has no queue, so a writer must leave gaps, as a window does, or the other
    /// never gets a turn.
    [[noreturn]] void writeUntilKilled(int who) {
        for (int step = 0;; ++step) {
            shelf().entries.keep({.file = {boardFor(who, step)}, .isEdited = true});
            const Deadline clock;
            while (!shelf().store.flush()) {
            }
            std::printf("written %d\n", step);
            std::fflush(stdout);
            std::this_thread::sleep_for(clock.elapsed());
        }
    }

    static void addSignals(const std::vector<int>& numbers) {
        QTest::addColumn<int>("signal");
        for (const int number : numbers)
            QTest::addRow("%d", number) << number;
    }

private slots:
    void theLastEditIsKept_data() {
        addSignals({SIGTERM, SIGHUP, SIGINT});
    }
    void theLastEditIsKept() {
        NEEDS_POSIX("signals");
        QFETCH(int, signal);
        dieAfter(signal, [this] { click({0, 0}); });
        QVERIFY(state<games::FlipState>().picture.isBlack({0, 0}));
    }

    void theBestAnswerOfASearchIsKept_data() {
        addSignals({SIGTERM, SIGKILL});
    }
    void theBestAnswerOfASearchIsKept() {
        NEEDS_POSIX("signals");
        QFETCH(int, signal);
        dieAfter(signal, [&] {
            pasteNoise();
            QTRY_VERIFY_WITH_TIMEOUT(shelfHolds("Pasted"), timeout);
            press("Solve");
            QTRY_VERIFY_WITH_TIMEOUT(bench().answerCount() > 0, timeout);
            if (signal == SIGKILL)
                QTRY_VERIFY_WITH_TIMEOUT(shelfHolds("lowerBound"), timeout);
            QVERIFY(bench().solver().isRunning());
        });
        QCOMPARE(state<games::FlipState>().picture.side(), 40);
        QCOMPARE(bench().answerCount(), 1);
    }

    void twoWritersKilledAtRandomLoseNothingThatWasWritten() {
        if (becomeVictim())
            writeUntilKilled(qEnvironmentVariableIntValue("GRIDWRIGHT_WRITER"));
        QRandomGenerator random(1);
        for (int round = 0; round < testing::rounds(6); ++round) {
            std::array<QProcess, 2> writers;
            for (const int side : {0, 1}) {
                qputenv("GRIDWRIGHT_WRITER", QByteArray::number(2 * round + side));
                start(writers.at(side), QCoreApplication::applicationFilePath(),
                      {"recovery", QTest::currentTestFunction()});
            }
            std::array<QByteArray, 2> said;
            for (const int side : {0, 1})
                while (!said.at(side).contains("written")) {
                    QVERIFY2(writers.at(side).waitForReadyRead(timeout), said.at(side));
                    said.at(side) += writers.at(side).readAll();
                }
            for (QProcess& writer : writers) {
                QTest::qWait(random.bounded(60));
                writer.kill();
                QVERIFY(writer.waitForFinished(timeout));
                QCOMPARE(writer.exitStatus(), QProcess::CrashExit);
                QVERIFY(testing::isWindows || writer.exitCode() == SIGKILL);
            }
            openWindow();
            QCOMPARE(label("notice"), "");
            QCOMPARE(sql("PRAGMA integrity_check").at(0).first(), "ok");
            const std::vector<Entry> kept = listed();
            for (const int side : {0, 1})
                for (auto step = (said.at(side) + writers.at(side).readAll()).count("written");
                     step-- > 0;)
                    QCOMPARE(std::ranges::count(
                                 kept, AnyState(boardFor(2 * round + side, static_cast<int>(step))),
                                 [](const Entry& entry) { return entry.file.state; }),
                             1);
        }
    }

    void aTestSetIsNotCutShort() {
        NEEDS_POSIX("signals");
        const QString set = qEnvironmentVariable(victimsData, path("data")) + "/set";
        const auto files = [&] { return QDir(set).entryList(QDir::Files).size(); };
        constexpr int count = 300;
        dieAfter(SIGTERM, [&] {
            keys("Ctrl+2");
            onDialog([&](QWidget& dialog) {
                dialog.findChild<QSpinBox*>("count")->setValue(count);
                dialog.findChild<QLineEdit*>("folder")->setText(set);
                QTest::keyClick(&dialog, Qt::Key_Return);
                for (const QDeadlineTimer limit(timeout);
                     !QFile::exists(set + "/001.in") && !limit.hasExpired();)
                    ;
                std::raise(SIGTERM);
            });
            menu({"File", "Contest", "Write a Test Set"});
        });
        QCOMPARE(files(), 2 * count);
    }

    void theProgramOpensAnyNameAndDiesOfItsSignal() {
        NEEDS_POSIX("signals");
        QProcess program;
        start(program, "sh",
              {"-c", "f=$(printf ':\\351'); echo 4 7 >$f; exec \"$0\" $f", GRIDWRIGHT_PROGRAM});
        QTRY_VERIFY_WITH_TIMEOUT(shelfHolds("xE9"), timeout);
        program.terminate();
        reopenAfterDeath(program, SIGTERM);
        QCOMPARE(state<games::QueensState>().puzzle.size.columns, 7);
        QVERIFY(!window().isWindowModified());
        QVERIFY(std::filesystem::remove(path("").toStdString() + "/:\351"));
    }

    void theProgramNeedsNoDisplayToSayWhatItIs() {
        for (const auto& [option, exitCode] :
             {std::pair("--version", 0), {"--help", 0}, {"puzzle.txt", 2}}) {
            QProcess program;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("QT_QPA_PLATFORM", "none");
            environment.insert("QT_COMMAND_LINE_PARSER_NO_GUI_MESSAGE_BOXES", "1");
            program.setProcessEnvironment(environment);
            program.start(GRIDWRIGHT_PROGRAM, {option});
            QVERIFY(program.waitForFinished(timeout));
            QCOMPARE(program.exitStatus(), QProcess::NormalExit);
            QCOMPARE(program.exitCode(), exitCode);
            QCOMPARE(program.readAll().contains("gridwright"), exitCode == 0);
        }
    }
};

GRIDWRIGHT_TEST(RecoveryTest)
#include "recovery_test.moc"
