#include "ui/files/termination.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#include <atomic>
#include <csignal>
#include <sys/eventfd.h>
#include <unistd.h>

namespace gridwright::ui {

namespace {

std::atomic<int> wakeDescriptor = -1;
std::atomic<int> caughtSignal = 0;

/// Next to nothing is safe in a handler, so it wakes the event loop. The alarm ends a program that
/// is stuck.
void onEndingSignal(int signal) {
    constexpr unsigned mostSeconds = 10;
    if (caughtSignal.exchange(signal) == 0) {
        ::alarm(mostSeconds);
        ::eventfd_write(wakeDescriptor, 1);
    }
}

} // namespace

Termination& Termination::instance() {
    static auto* const only = new Termination;
    return *only;
}

void Termination::catchSignals() {
    wakeDescriptor = ::eventfd(0, EFD_CLOEXEC);
    if (wakeDescriptor < 0)
        return;
    auto* notifier = new QSocketNotifier(wakeDescriptor, QSocketNotifier::Read, qApp);
    connect(notifier, &QSocketNotifier::activated, this, [this, notifier] {
        notifier->setEnabled(false);
        emit imminent();
        const int signal = caughtSignal;
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    });
    for (const int signal : {SIGTERM, SIGHUP, SIGINT})
        if (std::signal(signal, onEndingSignal) == SIG_IGN)
            std::signal(signal, SIG_IGN);
}

} // namespace gridwright::ui
