#pragma once

#include "common/monitor.h"
#include "queens/checkpoint.h"
#include "queens/store.h"

#include <atomic>
#include <functional>
#include <mutex>
#include <optional>

namespace gridwright::queens {

using ResultCallback = std::function<void(const Result&)>;

/// What a search knows so far. Every member may be called from any thread.
class SearchState {
public:
    SearchState(const Puzzle& puzzle, Goal goal, Monitor& monitor, ResultCallback onImproved);

    void raiseLowerBound(int queens);
    /// Forgets all but the best placement.
    void startAgainFrom(int queens);
    int lowerBound() const;
    /// Keeps and announces a placement with fewer queens than any before it.
    void offer(const Placement& placement);
    std::optional<int> bestSize() const;

    /// Starts a round, or goes on with one.
    void open(RoundState round, std::optional<Collector> collector, std::optional<Family> family);
    Bookmark takeTask();
    /// Takes what a task has found on its way to the bookmark.
    void record(const Bookmark& bookmark, const Counts& counts, const Block& placements);
    /// As record(), for the last of a task, and gives another.
    Bookmark exchangeTask(std::uint64_t task, const Counts& counts, const Block& placements);
    /// Keeps the first find of the earliest task that has any.
    void noteFind(std::uint64_t task, const Placement& placement);
    std::uint64_t firstFindTask() const { return firstFindTask_.load(std::memory_order_relaxed); }
    /// Ends a round that has done all its tasks, and gives its first find, which may be empty.
    Placement close();
    std::optional<Collector> takeCollector();

    /// Tells the caller of progress and of a longer list, if it is time to.
    void report(std::optional<double> fraction);
    /// The result if the search stopped now.
    Result snapshot() const;
    /// A guess for this round alone, once there is enough to go by.
    std::optional<Deadline::Seconds> timeLeft() const;
    SavedSearch saved(std::size_t maxListBytes) const;

private:
    void add(const Counts& counts, const Block& placements);
    std::chrono::duration<double> timeInRound() const;
    void announce();
    Placements sample() const;

    const Puzzle& puzzle_;
    const Goal goal_;
    Monitor& monitor_;
    const ResultCallback onImproved_;

    mutable std::mutex mutex_;
    int lowerBound_ = 0;
    Placement best_;
    RoundState round_;
    std::atomic<std::uint64_t> firstFindTask_ = RoundState::noTask; ///< To read without the lock.
    std::chrono::duration<double> openedAt_{0};
    std::optional<Collector> collector_;
    std::optional<Family> family_;
    std::uint64_t announcedTotal_ = 0;
    std::chrono::duration<double> nextAnnouncement_{0};
};

} // namespace gridwright::queens
