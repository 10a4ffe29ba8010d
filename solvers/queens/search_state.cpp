#include "queens/search_state.h"

#include <algorithm>
#include <utility>

namespace gridwright::queens {

namespace {
constexpr std::chrono::milliseconds announcementInterval{250};
/// Less than this says too little about the rest of a round.
constexpr std::chrono::seconds timeToJudgeBy{1};
constexpr double fractionToJudgeBy = 1e-4;
} // namespace

SearchState::SearchState(const Puzzle& puzzle, Goal goal, Monitor& monitor,
                         ResultCallback onImproved)
    : puzzle_(puzzle), goal_(goal), monitor_(monitor), onImproved_(std::move(onImproved)) {}

void SearchState::raiseLowerBound(int queens) {
    const std::scoped_lock lock(mutex_);
    lowerBound_ = std::max(lowerBound_, queens);
}

void SearchState::startAgainFrom(int queens) {
    open({}, std::nullopt, std::nullopt);
    const std::scoped_lock lock(mutex_);
    lowerBound_ = queens;
}

int SearchState::lowerBound() const {
    const std::scoped_lock lock(mutex_);
    return lowerBound_;
}

void SearchState::offer(const Placement& placement) {
    {
        const std::scoped_lock lock(mutex_);
        if (!best_.empty() && best_.size() <= placement.size())
            return;
        best_ = placement;
    }
    announce();
}

std::optional<int> SearchState::bestSize() const {
    const std::scoped_lock lock(mutex_);
    return best_.empty() ? std::nullopt : std::optional<int>(best_.size());
}

void SearchState::open(RoundState round, std::optional<Collector> collector,
                       std::optional<Family> family) {
    const std::scoped_lock lock(mutex_);
    round_ = std::move(round);
    firstFindTask_ = round_.firstFindTask;
    openedAt_ = monitor_.elapsed();
    collector_ = std::move(collector);
    family_ = std::move(family);
}

Bookmark SearchState::takeTask() {
    const std::scoped_lock lock(mutex_);
    return round_.tasks.take();
}

void SearchState::record(const Bookmark& bookmark, const Counts& counts, const Block& placements) {
    const std::scoped_lock lock(mutex_);
    add(counts, placements);
    round_.tasks.advance(bookmark);
}

Bookmark SearchState::exchangeTask(std::uint64_t task, const Counts& counts,
                                   const Block& placements) {
    const std::scoped_lock lock(mutex_);
    add(counts, placements);
    round_.tasks.finish(task);
    return round_.tasks.take();
}

void SearchState::add(const Counts& counts, const Block& placements) {
    round_.counts.add(counts);
    for (std::size_t index = 0; collector_ && index < placements.size(); ++index)
        collector_->add(placements[index]);
}

void SearchState::noteFind(std::uint64_t task, const Placement& placement) {
    offer(placement);
    const std::scoped_lock lock(mutex_);
    if (task >= round_.firstFindTask)
        return;
    firstFindTask_ = round_.firstFindTask = task;
    round_.firstFind = placement;
}

Placement SearchState::close() {
    const std::scoped_lock lock(mutex_);
    round_.finished = true;
    return round_.firstFind;
}

std::optional<Collector> SearchState::takeCollector() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(collector_, std::nullopt);
}

void SearchState::report(std::optional<double> fraction) {
    Progress progress{.best = bestSize(), .fraction = fraction};
    bool listGrew = false;
    {
        const std::scoped_lock lock(mutex_);
        if (fraction)
            progress.fraction = round_.fraction = std::max(round_.fraction, *fraction);
        progress.lowerBound = lowerBound_;
        progress.found = round_.counts.total;
        listGrew = round_.counts.total > announcedTotal_ && monitor_.elapsed() >= nextAnnouncement_;
        if (listGrew) {
            announcedTotal_ = round_.counts.total;
            nextAnnouncement_ = monitor_.elapsed() + announcementInterval;
        }
    }
    monitor_.report(progress);
    if (listGrew)
        announce();
}

Result SearchState::snapshot() const {
    const std::scoped_lock lock(mutex_);
    const std::uint64_t seenAtLeast = best_.empty() ? 0 : 1;
    return {.lowerBound = lowerBound_,
            .best = best_,
            .total = std::max(round_.counts.total, seenAtLeast),
            .classes = std::max(round_.counts.classes, seenAtLeast),
            .placements = goal_ == Goal::List && !best_.empty() ? sample() : Placements()};
}

std::optional<Deadline::Seconds> SearchState::timeLeft() const {
    const std::scoped_lock lock(mutex_);
    if (round_.queens < lowerBound_ || round_.fraction < fractionToJudgeBy ||
        timeInRound() < timeToJudgeBy)
        return std::nullopt;
    return timeInRound() * (1 - round_.fraction) / round_.fraction;
}

SavedSearch SearchState::saved(std::size_t maxListBytes) const {
    const std::scoped_lock lock(mutex_);
    SavedSearch search{lowerBound_, best_, round_};
    search.round.spent = std::chrono::duration_cast<std::chrono::milliseconds>(timeInRound());
    if (collector_)
        std::tie(search.list, search.listEnd) = collector_->start(maxListBytes);
    return search;
}

std::chrono::duration<double> SearchState::timeInRound() const {
    return round_.spent + monitor_.elapsed() - openedAt_;
}

void SearchState::announce() {
    // Taking the snapshot inside the lock keeps an older one from arriving after a newer.
    if (onImproved_)
        monitor_.exclusively([&] { onImproved_(snapshot()); });
}

Placements SearchState::sample() const {
    auto store =
        std::make_shared<Placements::Store>(puzzle_.size, puzzle_.unique ? std::nullopt : family_);
    if (collector_)
        for (Block& block : collector_->sample())
            store->append(std::move(block));
    return store->size() > 0 ? Placements(store) : Placements(puzzle_.size, {best_});
}

} // namespace gridwright::queens
