// A program for the judge to run on Turrets. Its first argument says how it behaves.

#include <QCoreApplication>
#include <QFile>
#include <QLockFile>
#include <QProcess>
#include <QThread>

#include <csignal>
#include <cstdio>

namespace {

QByteArray rightAnswer() {
    QProcess solver;
    solver.setInputChannelMode(QProcess::ForwardedInputChannel);
    solver.start(GRIDWRIGHT_CLI, {"turrets"});
    solver.waitForFinished(-1);
    return solver.readAll();
}

/// The child is in no process group of ours, and holds a lock in the folder while it lives.
void leaveChild(const QString& folder) {
    const QString lock = folder + u'/' + QString::number(QCoreApplication::applicationPid());
    QProcess::startDetached(QCoreApplication::applicationFilePath(), {"hangs", lock});
    while (QFile(lock).size() == 0)
        QThread::msleep(1);
}

} // namespace

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    const QString habit = QCoreApplication::arguments().value(1);
    const QString place = QCoreApplication::arguments().value(2);
    if (habit == "crashes") {
#ifdef Q_OS_UNIX
        std::signal(SIGSEGV, SIG_DFL); // A sanitizer would catch it.
        std::raise(SIGSEGV);
#endif
        __builtin_trap();
    }
    if (habit == "hangs") {
        QLockFile alive(place);
        if (place.isEmpty() || alive.lock())
            QThread::sleep(600);
    }
    if (habit == "babbles")
        for (const QByteArray line(1 << 16, 'y'); std::puts(line) >= 0;)
            ;
    if (habit == "leaves")
        leaveChild(place);
    if (habit != "sulks")
        std::fputs(habit == "tires" ? rightAnswer().split('\n').front() : rightAnswer(), stdout);
    if (habit == "fails")
        std::fputs("a\nno\tmemory\n", stderr);
    return habit == "fails" ? 7 : 0;
}
