// Requesting a stop is not safe inside a signal handler, so the signals are blocked in every
// thread and one thread waits for them.

#include "cli/interrupts.h"

#include "cli/commands.h"

#include <chrono>
#include <cstdlib>

namespace gridwright::cli {

Interrupts::Interrupts() {
    sigemptyset(&signals_);
    sigaddset(&signals_, SIGINT);
    sigaddset(&signals_, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
    waiter_ = std::jthread([this](const std::stop_token& finished) { wait(finished); });
}

Interrupts::~Interrupts() {
    waiter_.request_stop();
    pthread_kill(waiter_.native_handle(), SIGINT);
}

void Interrupts::wait(const std::stop_token& finished) {
    using Clock = std::chrono::steady_clock;
    Clock::time_point first;
    for (int signal = 0; sigwait(&signals_, &signal) == 0 && !finished.stop_requested();) {
        if (interrupted_.request_stop())
            first = Clock::now();
        else if (Clock::now() - first > std::chrono::seconds(1))
            std::_Exit(static_cast<int>(Exit::Stopped));
    }
}

} // namespace gridwright::cli
