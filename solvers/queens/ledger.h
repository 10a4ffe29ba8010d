#pragma once

#include "common/watch.h"
#include "queens/store.h"

#include <functional>
#include <mutex>
#include <optional>

namespace gridwright::queens {

using ResultCallback = std::function<void(const Result&)>;

/// What a search knows so far. Every member may be called from any thread.
class Ledger {
public:
    Ledger(const Puzzle& puzzle, Goal goal, Watch& watch, ResultCallback onImproved);

    void setLowerBound(int queens);
    /// Keeps and announces a placement with fewer queens than any before it.
    void offer(const Placement& placement);
    std::optional<int> bestSize() const;

    /// Starts a round, with the family's counts if it has one.
    void open(std::optional<Collector> collector, std::optional<Family> family, Counts counts);
    /// Adds to the counts, and hands the placements to the collector if there is one.
    void record(const Counts& counts, const Block& placements);
    std::optional<Collector> takeCollector();

    /// Tells the caller of progress and of a longer list, if it is time to.
    void report(std::optional<double> fraction);
    /// The result if the search stopped now.
    Result snapshot() const;

private:
    void announce();
    Placements sample() const;

    const Puzzle& puzzle_;
    const Goal goal_;
    Watch& watch_;
    const ResultCallback onImproved_;

    mutable std::mutex mutex_;
    int lowerBound_ = 0;
    Placement best_;
    Counts counts_;
    std::optional<Collector> collector_;
    std::optional<Family> family_;
    std::uint64_t announcedTotal_ = 0;
    std::chrono::duration<double> nextAnnouncement_{0};
};

} // namespace gridwright::queens
