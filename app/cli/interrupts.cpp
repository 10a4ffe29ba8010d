// Requesting a stop is not safe inside a signal handler, so the signals are blocked in every
// thread and one thread waits for them.

#include "cli/interrupts.h"

#include "cli/commands.h"

#include <chrono>
#include <cstdlib>

namespace gridwright::cli {

namespace {

/// Ends the waiting thread. From outside it does nothing, as is usual.
constexpr int wakeSignal = SIGURG;

} // namespace

Interrupts::Interrupts() {
    sigemptyset(&signals_);
    sigaddset(&signals_, wakeSignal);
    // A shell ignores SIGINT for a job in the background, which Ctrl-C is not meant for.
    for (const int signal : {SIGINT, SIGTERM})
        if (struct sigaction old{};
            sigaction(signal, nullptr, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaddset(&signals_, signal);
    pthread_sigmask(SIG_BLOCK, &signals_, &maskBefore_);
    try {
        waiter_ = std::jthread([this](const std::stop_token& finished) { wait(finished); });
    } catch (const std::system_error&) {
        throw Failure(Message::tr("too little memory, or too many threads, to start"));
    }
}

Interrupts::~Interrupts() {
    waiter_.request_stop();
    pthread_kill(waiter_.native_handle(), wakeSignal);
    waiter_.join();
    // The last message may yet wait on a full pipe.
    if (!interrupted_.stop_requested())
        pthread_sigmask(SIG_SETMASK, &maskBefore_, nullptr);
}

void Interrupts::wait(const std::stop_token& finished) {
    using Clock = std::chrono::steady_clock;
    Clock::time_point first;
    for (int signal = 0; sigwait(&signals_, &signal) == 0 && !finished.stop_requested();) {
        if (signal == wakeSignal)
            continue;
        if (interrupted_.request_stop())
            first = Clock::now();
        else if (Clock::now() - first > std::chrono::seconds(1))
            std::_Exit(static_cast<int>(Exit::Stopped));
    }
}

} // namespace gridwright::cli
