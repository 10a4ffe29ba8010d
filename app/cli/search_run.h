#pragma once

#include "cli/commands.h"

namespace gridwright::cli {

/// The clock, the limits and the progress line of one command, however many searches it makes.
class SearchRun {
public:
    /// Checks the options, and so comes before the input is read.
    explicit SearchRun(Session& session, double defaultSeconds = 0);

    /// For a search that starts now. The first call starts the clock.
    Control control();
    bool shouldStop();
    /// Leaves the printing of the answer out of its time.
    void stopClock() { end_ = Clock::now(); }
    double seconds() const;

    /// Adds the members that end every command's JSON, and closes it.
    void finish(JsonStream& json, Outcome outcome) const;

private:
    using Clock = std::chrono::steady_clock;

    void showProgress(const Progress& progress) const;

    Session& session_;
    const std::optional<std::chrono::duration<double>> timeLimit_;
    const int threads_;
    std::optional<Clock::time_point> start_;
    std::optional<Clock::time_point> end_;
};

const char* nameOf(Outcome outcome);

} // namespace gridwright::cli
