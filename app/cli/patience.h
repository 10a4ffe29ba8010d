#pragma once

#include "platform/file.h"

#include <chrono>
#include <optional>
#include <stop_token>

namespace gridwright::cli {

/// How long to wait for the other end of a pipe: for ever, until a stop or the time limit.
class Patience {
public:
    Patience() = default;
    Patience(std::stop_token stop, std::optional<std::chrono::duration<double>> timeLimit);

    bool isStopped() const { return stop_.stop_requested(); }
    /// As File::readSome().
    std::optional<std::size_t> read(const platform::File& pipe, std::span<char> buffer) const;
    /// False if the reader was given up. One that keeps reading gets everything, however late,
    /// since the answer is written after the stop.
    bool write(const platform::File& file, std::string_view bytes) const;

private:
    using Clock = std::chrono::steady_clock;

    bool isPastLimit() const;

    std::stop_token stop_;
    std::optional<std::chrono::duration<double>> timeLimit_;
    Clock::time_point start_ = Clock::now();
};

} // namespace gridwright::cli
