#pragma once

#include "games/queens/closest.h"
#include "queens/symmetry_group.h"

#include <atomic>
#include <mutex>
#include <set>

namespace gridwright::games::closest {

/// The closest placements so far, by class. Any thread may offer one.
class Records {
public:
    static constexpr int none = queens::maxSide * queens::maxSide;

    Records(const queens::SymmetryGroup& group, const OnCloser& onCloser,
            std::size_t maxClasses = 100'000)
        : group_(group), onCloser_(onCloser), maxClasses_(maxClasses) {}

    /// The fewest squares left uncovered, or `none`.
    int best() const { return best_.load(std::memory_order_relaxed); }
    /// The distinct images of some queens, in order.
    std::vector<queens::Placement> imagesOf(std::span<const Square> queens) const;

    /// Keeps a class if it is as close as any. The exact search `counts` each class once.
    void offer(int uncovered, const std::vector<queens::Placement>& images, bool counts);

    /// For when the searches have ended.
    Closest finish(Outcome outcome, bool unique, const queens::Visitor& visit) const;

private:
    struct Tally {
        std::uint64_t total = 0;
        std::uint64_t classes = 0;
    };

    const queens::SymmetryGroup& group_;
    const OnCloser& onCloser_;
    const std::size_t maxClasses_;
    std::mutex mutex_;
    std::atomic<int> best_ = none;
    std::set<queens::Placement> leastOfClasses_;
    Tally kept_;
    Tally counted_;
};

} // namespace gridwright::games::closest
