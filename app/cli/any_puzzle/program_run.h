#pragma once

#include <gridwright/search.h>

#include <QStringList>

namespace gridwright::cli {

/// What came of running someone's program once.
struct ProgramRun {
    enum class Ending { Finished, Failed, Killed, OutOfTime, OutOfRoom, Stopped };

    Ending ending = Ending::Finished;
    int code = 0; ///< The exit code if it failed, or the signal if it was killed.
    Deadline::Seconds time{};
    QByteArray output{}; ///< Only its start, if the program had to be ended.
    QString lastError{}; ///< The last line of its standard error.
};

/// Gives the command its input, and ends it at the deadline or once it has printed too much.
/// Nothing that it starts outlives it. Throws Failure if it cannot be started.
ProgramRun runProgram(const QStringList& command, const QByteArray& input, const Control& limits,
                      qsizetype mostOutput);

} // namespace gridwright::cli
