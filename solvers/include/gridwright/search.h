#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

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

} // namespace gridwright
