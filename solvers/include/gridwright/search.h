#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <utility>

namespace gridwright {

enum class Outcome {
    Proved,     ///< The search finished: the answer is least, or the list is whole.
    Stopped,    ///< The stop token or the time limit came first: the answer is the best so far.
    Impossible, ///< The search proved that there is no answer.
};

struct Progress {
    int lowerBound = 0;             ///< No answer has fewer moves or pieces than this.
    std::optional<int> best;        ///< The moves or pieces in the best answer so far.
    std::uint64_t found = 0;        ///< Answers counted so far, in a search that counts.
    std::optional<double> fraction; ///< A guess, from 0 to 1, at how far the current round is.
};

/// How a search runs. Callbacks come from any of the search's threads, one call at a time, and
/// never after the search has returned.
struct Control {
    std::stop_token stop{};
    std::optional<std::chrono::duration<double>> timeLimit{};
    int threads = 0; ///< 0 uses every core.
    /// Called near the start, and then at most twenty times a second.
    std::function<void(const Progress&)> onProgress{};
};

/// One time limit and one stop token for a whole piece of work, however many searches it makes.
/// Any thread may read it.
class Deadline {
public:
    using Seconds = std::chrono::duration<double>;

    Deadline() = default;
    /// The control's time limit runs from now.
    explicit Deadline(Control control) : control_(std::move(control)) {}

    /// For a search that starts now: it gets the time that is left.
    Control control() const;
    /// For a part of the work that may take `most`, and no more than is left.
    Deadline within(Seconds most) const;
    /// For a part of the work that may take this fraction of the time that is left.
    Deadline share(double fraction) const;

    bool isStopped() const { return control_.stop.stop_requested(); }
    /// Whether the time is up, or the work was told to stop.
    bool hasPassed() const;
    Seconds elapsed() const { return std::chrono::steady_clock::now() - start_; }

private:
    Control control_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace gridwright
