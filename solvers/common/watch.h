#pragma once

#include <gridwright/search.h>

#include <atomic>
#include <chrono>
#include <mutex>

namespace gridwright {

/// Applies a Control to one search. Every member may be called from any thread.
class Watch {
public:
    explicit Watch(const Control& control);

    /// Reads the clock, so a hot loop asks once in a thousand or so nodes. Once true, stays true.
    bool shouldStop();
    /// Whether shouldStop() has said yes. Costs one relaxed load.
    bool stopped() const { return stopped_.load(std::memory_order_relaxed); }
    void stop() { stopped_.store(true, std::memory_order_relaxed); }

    /// Passes the progress on, unless another went out a moment ago.
    void report(const Progress& progress);

    /// Runs one of the caller's callbacks while no other is running.
    template <typename Callback>
    void exclusively(const Callback& callback) {
        const std::scoped_lock lock(callbackMutex_);
        callback();
    }

    int threads() const;
    std::chrono::duration<double> elapsed() const;

private:
    const Control& control_;
    const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::atomic<bool> stopped_ = false;
    std::mutex callbackMutex_;
    std::chrono::duration<double> nextReport_{0};
};

} // namespace gridwright
