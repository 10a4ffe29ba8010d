#pragma once

#include <gridwright/search.h>

#include <atomic>
#include <chrono>
#include <functional>
#include <mutex>

namespace gridwright {

/// What the threads of one search share: its Deadline, a flag that stops them all, and the
/// caller's callbacks. Every member may be called from any thread.
class Monitor {
public:
    explicit Monitor(const Control& control);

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
    Deadline::Seconds elapsed() const { return deadline_.elapsed(); }

private:
    const Control& control_;
    const Deadline deadline_;
    std::atomic<bool> stopped_ = false;
    std::mutex callbackMutex_;
    std::chrono::duration<double> nextReport_{0};
};

/// Runs work(0) to work(count - 1) at once, the first on the calling thread, and waits for all.
/// If one throws or cannot start, the monitor stops the others and the exception reaches the
/// caller.
void runWorkers(int count, Monitor& monitor, const std::function<void(int worker)>& work);

/// Shares job(0) to job(count - 1) among the threads, until one returns true or the monitor stops.
/// They start in order, so without a stop, the first that would return true is never skipped.
void runInOrder(int count, Monitor& monitor, const std::function<bool(int index)>& job);

} // namespace gridwright
