#pragma once

#include "cli/frame/command.h"

namespace gridwright::cli {

/// The clock, the limits and the progress line of one command, however many searches it makes.
class SearchRun {
public:
    /// Checks the options, and so comes before the input is read.
    explicit SearchRun(Session& session, double defaultSeconds = 0);

    /// The first call starts the clock.
    const Deadline& deadline();
    Control control() { return deadline().control(); }
    /// Leaves the printing of the answer out of its time.
    void stopClock() { searchSeconds_ = seconds(); }
    double seconds() const;

    /// Adds the members that end every command's JSON, and closes it.
    void finish(JsonStream& json, Outcome outcome) const;

private:
    void showProgress(const Progress& progress) const;

    Session& session_;
    Control limits_;
    std::optional<Deadline> deadline_; ///< Empty until the clock starts.
    std::optional<double> searchSeconds_;
};

const char* nameOf(Outcome outcome);

} // namespace gridwright::cli
