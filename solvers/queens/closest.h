#pragma once

#include "common/monitor.h"
#include "queens/counts.h"
#include "queens/symmetry_group.h"

#include <atomic>
#include <mutex>
#include <set>

namespace gridwright::queens::closest {

using OnCloser = std::function<void(int uncovered, const Placement&)>;

/// The closest placements so far, by class. Any thread may offer one.
class Records {
public:
    static constexpr int none = maxSide * maxSide;

    Records(const Problem& problem, const OnCloser& onCloser, std::size_t maxClasses = 100'000)
        : problem_(problem), group_(problem), onCloser_(onCloser), maxClasses_(maxClasses) {}

    /// The fewest squares left uncovered, or `none`.
    int best() const { return best_.load(std::memory_order_relaxed); }
    /// The distinct images of these free queens with the pinned ones, in order, on the puzzle's
    /// board.
    std::vector<Placement> classOf(std::span<const Square> freeQueens) const;
    /// The same for any squares of that board.
    std::vector<Placement> imagesOf(std::span<const Square> queens) const;

    /// Keeps a class if it is as close as any. The exact search `counts` each class once.
    void offer(int uncovered, const std::vector<Placement>& images, bool counts);

    /// For when the searches have ended.
    Closest finish(Outcome outcome, bool unique, const Visitor& visit) const;

private:
    const Problem& problem_;
    const SymmetryGroup group_;
    const OnCloser& onCloser_;
    const std::size_t maxClasses_;
    std::mutex mutex_;
    std::atomic<int> best_ = none;
    std::set<Placement> leastOfClasses_;
    Counts kept_;
    Counts counted_;
};

/// Offers every class of placements that is as close as the records, once each, unless the monitor
/// stops it. It stops the monitor itself if a placement covers the board. `meanwhile` is called now
/// and then, on the calling thread.
void searchExactly(const Problem& problem, int freeQueens, Records& records, Monitor& monitor,
                   const std::function<void()>& meanwhile);

} // namespace gridwright::queens::closest
