#pragma once

#include <chrono>
#include <optional>
#include <stop_token>
#include <string_view>

namespace gridwright::cli {

/// How long to wait for the other end of a pipe: for ever, until a stop or the time limit.
class Patience {
public:
    Patience() = default;
    Patience(std::stop_token stop, std::optional<std::chrono::duration<double>> timeLimit);

    /// False if no more is to be read.
    bool waitToRead(int descriptor) const;
    /// Gives 0, or else errno, which is ETIMEDOUT if the reader was given up. One that keeps
    /// reading gets everything, however late, since the answer is written after the stop.
    int write(int descriptor, std::string_view bytes) const;

private:
    using Clock = std::chrono::steady_clock;

    bool isPastLimit() const;
    bool waitToWrite(int descriptor) const;

    std::stop_token stop_;
    std::optional<std::chrono::duration<double>> timeLimit_;
    Clock::time_point start_ = Clock::now();
};

} // namespace gridwright::cli
