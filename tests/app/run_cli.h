#pragma once

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

#include <random>

struct Run {
    int exitCode = -1; ///< Stays so after a crash or a signal.
    QByteArray out;
    QByteArray errors;
};

inline constexpr int timeoutInMilliseconds = 120'000;

/// Fails the test on a line of standard error that is no message of ours, such as a warning of Qt.
inline void expectOnlyOurMessages(const QByteArray& errors) {
    static const QRegularExpression ours("^(gridwright-cli: |Try 'gridwright-cli |A "
                                         "(Flip|Turrets|Queens) |translate:|ADMIN_MESSAGE: )");
    for (const QString& line : QString::fromUtf8(errors).split(u'\n', Qt::SkipEmptyParts))
        QVERIFY2(line.contains(ours), qPrintable(line));
}

inline Run finishAny(QProcess& process) {
    const bool exited = process.waitForFinished(timeoutInMilliseconds) &&
                        process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

/// For gridwright-cli, or a script that runs it.
inline Run finish(QProcess& process) {
    Run run = finishAny(process);
    expectOnlyOurMessages(run.errors);
    return run;
}

inline Run runCli(const QString& arguments, const QByteArray& input = {}) {
    QProcess process;
    process.start(GRIDWRIGHT_CLI, QProcess::splitCommand(arguments));
    process.write(input);
    process.closeWriteChannel();
    return finish(process);
}

/// A picture for Flip, whose search outlasts any test from side 40.
inline QByteArray noise(int side) {
    std::mt19937 random(1);
    QByteArray text;
    for (int cell = 0; cell < side * side; ++cell)
        text.append(random() % 2 == 0 ? '#' : '.').append((cell + 1) % side == 0 ? "\n" : "");
    return text;
}
