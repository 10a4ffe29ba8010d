#pragma once

#include <csignal>
#include <stop_token>
#include <thread>

namespace gridwright::cli {

/// Turns Ctrl-C, or a polite kill, into a stop request. Another a second later ends the program
/// at once. A signal that is being ignored stays so. Make it before any other thread.
class Interrupts {
public:
    Interrupts();
    ~Interrupts();

    std::stop_token token() const { return interrupted_.get_token(); }

private:
    void wait(const std::stop_token& finished);

    sigset_t signals_{};
    sigset_t maskBefore_{};
    std::stop_source interrupted_;
    std::jthread waiter_;
};

} // namespace gridwright::cli
