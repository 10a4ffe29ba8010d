#include "driver.h"
#include "formats/file_name.h"
#include "formats/input_file.h"
#include "formats/writer.h"
#include "ui/files/session.h"

#include <QDir>
#include <QProcess>
#include <QRandomGenerator>

#include <csignal>
#include <filesystem>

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
        environment.insert("XDG_CONFIG_HOME", path("config"));
        environment.insert("TMPDIR", path(""));
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(path(""));
        process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        process.setChildProcessModifier([] {
            for (const int signal : {SIGINT, SIGHUP})
                std::signal(signal, SIG_DFL);
        });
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
        if (qEnvironmentVariableIsSet(victimsData)) {
            crash();
            qputenv("XDG_DATA_HOME", qgetenv(victimsData));
            openWindow();
            Termination::instance().catchSignals();
            work();
            if (!QTest::currentTestFailed())
                std::raise(signal);
            QTest::qWait(QTest::currentTestFailed() ? 0 : timeout);
            std::_Exit(1);
        }
        QProcess victim;
        start(victim, QCoreApplication::applicationFilePath(),
              {"recovery", QTest::currentTestFunction() + QString(":") + QTest::currentDataTag()});
        reopenAfterDeath(victim, signal);
    }

    static QByteArray recoveryData() {
        const QDir folder(qEnvironmentVariable("XDG_DATA_HOME") + "/gridwright/windows");
        const QStringList names = folder.entryList({"*.json"});
        return names.empty() ? QByteArray()
                             : formats::loadBytes(formats::pathOf(folder.filePath(names.front())));
    }

    static void addSignals(const std::vector<int>& numbers) {
        QTest::addColumn<int>("signal");
        for (const int number : numbers)
            QTest::addRow("%d", number) << number;
    }

private slots:
    void theLastEditIsKept_data() { addSignals({SIGTERM, SIGHUP, SIGINT}); }
    void theLastEditIsKept() {
        QFETCH(int, signal);
        dieAfter(signal, [this] { click({0, 0}); });
        QVERIFY(state<games::FlipState>().picture.isBlack({0, 0}));
        QVERIFY(window().isWindowModified());
    }

    void theBestAnswerOfASearchIsKept_data() { addSignals({SIGTERM, SIGKILL}); }
    void theBestAnswerOfASearchIsKept() {
        QFETCH(int, signal);
        dieAfter(signal, [&] {
            QRandomGenerator random(1);
            flip::Picture noise(40);
            for (int cell = 0; cell < 40 * 40; ++cell)
                noise.setBlack({cell / 40, cell % 40}, random.bounded(2) == 1);
            paste(formats::toContestText(games::FlipState{noise}));
            QTRY_VERIFY_WITH_TIMEOUT(recoveryData().contains("Pasted"), timeout);
            press("Solve");
            QTRY_VERIFY_WITH_TIMEOUT(bench().answerCount() > 0, timeout);
            if (signal == SIGKILL)
                QTRY_VERIFY_WITH_TIMEOUT(recoveryData().contains("lowerBound"), timeout);
            QVERIFY(bench().solver().isRunning());
        });
        QCOMPARE(state<games::FlipState>().picture.side(), 40);
        QCOMPARE(bench().answerCount(), 1);
    }

    void theProgramOpensAnyNameAndDiesOfItsSignal() {
        QProcess program;
        start(program, "sh",
              {"-c", "f=$(printf ':\\351'); echo 4 7 >$f; exec \"$0\" $f", GRIDWRIGHT_PROGRAM});
        QTRY_VERIFY_WITH_TIMEOUT(recoveryData().contains("xE9"), timeout);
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
            program.start("env",
                          {"-u", "DISPLAY", "QT_QPA_PLATFORM=xcb", GRIDWRIGHT_PROGRAM, option});
            QVERIFY(program.waitForFinished(timeout));
            QCOMPARE(program.exitStatus(), QProcess::NormalExit);
            QCOMPARE(program.exitCode(), exitCode);
            QCOMPARE(program.readAll().contains("gridwright"), exitCode == 0);
        }
    }
};

GRIDWRIGHT_TEST(RecoveryTest)
#include "recovery_test.moc"
