#include "queens/ledger.h"

#include <algorithm>
#include <utility>

namespace gridwright::queens {

namespace {
constexpr std::chrono::milliseconds announcementInterval{250};
}

Ledger::Ledger(const Puzzle& puzzle, Goal goal, Watch& watch, ResultCallback onImproved)
    : puzzle_(puzzle), goal_(goal), watch_(watch), onImproved_(std::move(onImproved)) {}

void Ledger::setLowerBound(int queens) {
    const std::scoped_lock lock(mutex_);
    lowerBound_ = queens;
}

void Ledger::offer(const Placement& placement) {
    {
        const std::scoped_lock lock(mutex_);
        if (!best_.empty() && best_.size() <= placement.size())
            return;
        best_ = placement;
    }
    announce();
}

std::optional<int> Ledger::bestSize() const {
    const std::scoped_lock lock(mutex_);
    return best_.empty() ? std::nullopt : std::optional<int>(best_.size());
}

void Ledger::open(std::optional<Collector> collector, std::optional<Family> family, Counts counts) {
    const std::scoped_lock lock(mutex_);
    collector_ = std::move(collector);
    family_ = std::move(family);
    counts_ = counts;
}

void Ledger::record(const Counts& counts, const Block& placements) {
    const std::scoped_lock lock(mutex_);
    counts_.add(counts);
    for (std::size_t index = 0; collector_ && index < placements.size(); ++index)
        collector_->add(placements[index]);
}

std::optional<Collector> Ledger::takeCollector() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(collector_, std::nullopt);
}

void Ledger::report(std::optional<double> fraction) {
    Progress progress{.best = bestSize(), .fraction = fraction};
    bool listGrew = false;
    {
        const std::scoped_lock lock(mutex_);
        progress.lowerBound = lowerBound_;
        progress.found = counts_.total;
        listGrew = counts_.total > announcedTotal_ && watch_.elapsed() >= nextAnnouncement_;
        if (listGrew) {
            announcedTotal_ = counts_.total;
            nextAnnouncement_ = watch_.elapsed() + announcementInterval;
        }
    }
    watch_.report(progress);
    if (listGrew)
        announce();
}

Result Ledger::snapshot() const {
    const std::scoped_lock lock(mutex_);
    const std::uint64_t seenAtLeast = best_.empty() ? 0 : 1;
    return {.lowerBound = lowerBound_,
            .best = best_,
            .total = std::max(counts_.total, seenAtLeast),
            .classes = std::max(counts_.classes, seenAtLeast),
            .placements = goal_ == Goal::List && !best_.empty() ? sample() : Placements()};
}

void Ledger::announce() {
    // Taking the snapshot inside the lock keeps an older one from arriving after a newer.
    if (onImproved_)
        watch_.exclusively([&] { onImproved_(snapshot()); });
}

Placements Ledger::sample() const {
    auto store =
        std::make_shared<Placements::Store>(puzzle_.size, puzzle_.unique ? std::nullopt : family_);
    if (collector_)
        for (Block& block : collector_->sample())
            store->append(std::move(block));
    return store->size() > 0 ? Placements(store) : Placements(puzzle_.size, {best_});
}

} // namespace gridwright::queens
