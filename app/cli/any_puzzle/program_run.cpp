#include "cli/any_puzzle/program_run.h"

#include "cli/frame/failure.h"
#include "formats/file_name.h"
#include "platform/process.h"

#include <QProcess>

namespace gridwright::cli {

ProgramRun runProgram(const QStringList& command, const QByteArray& input, const Control& limits,
                      qsizetype mostOutput) {
    using enum ProgramRun::Ending;
    constexpr int millisecondsPerLook = 10;
    constexpr qsizetype errorsKept = 4 << 10;
    constexpr qsizetype sampleKept = 64 << 10;
    constexpr qsizetype longestError = 200;

    const platform::Reaper reaper;
    QProcess process;
#ifdef Q_OS_UNIX
    process.setChildProcessModifier(platform::Reaper::prepareChild);
#endif
    process.start(command.front(), command.mid(1));
    if (!process.waitForStarted(-1))
        throw Failure(Message::tr("%1 cannot be run: %2")
                          .arg(formats::printable(command.front()), process.errorString()));
    const Deadline deadline(limits);
    const qint64 child = process.processId();
    process.write(input);
    process.closeWriteChannel();

    ProgramRun run;
    run.output.reserve(mostOutput); // Growing would take twice as much.
    QByteArray errors;
    const auto look = [&] {
        const QByteArray more = process.readAllStandardOutput();
        errors += process.readAllStandardError();
        errors = errors.right(errorsKept); // Of a temporary, newer Qt would keep all the room.
        if (run.ending != Finished)
            return;
        run.time = deadline.elapsed();
        if (deadline.hasPassed())
            run.ending = deadline.isStopped() ? Stopped : OutOfTime;
        else if (run.output.size() + more.size() > mostOutput)
            run.ending = OutOfRoom;
        else
            run.output += more;
        if (run.ending != Finished)
            process.kill();
    };
    // A wait goes on reading, past its time, for as long as the program goes on printing.
    const QObject scope;
    QObject::connect(&process, &QProcess::channelReadyRead, &scope, look);
    while (process.state() != QProcess::NotRunning) {
        process.waitForFinished(millisecondsPerLook);
        look();
    }
    reaper.endAllFrom(child);
    if (run.ending != Finished)
        run.output = run.output.left(sampleKept);

    run.code = process.exitCode();
    if (run.ending == Finished && process.exitStatus() == QProcess::CrashExit)
        run.ending = Killed;
    else if (run.ending == Finished && run.code != 0)
        run.ending = Failed;
    run.lastError = formats::printable(
        QString::fromUtf8(errors).trimmed().section(u'\n', -1).simplified().left(longestError));
    return run;
}

} // namespace gridwright::cli
