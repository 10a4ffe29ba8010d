// Tasks are numbered in the order of the search tree, which does not depend on the threads. A
// shard takes every Nth task. When one placement is enough, a find ends only the later tasks, so
// the answer is always the first find of the earliest task that has any.

#include "queens/round.h"

#include "common/workers.h"
#include "queens/line_search.h"
#include "queens/square_search.h"

#include <algorithm>

namespace gridwright::queens {

namespace {
constexpr int workBetweenPolls = 4000;
} // namespace

Round::Round(const Problem& problem, const SymmetryGroup& group, const Assignment& assignment,
             Watch& watch, Ledger& ledger, std::function<void()> sideWork)
    : problem_(problem), group_(group), assignment_(assignment), watch_(watch), ledger_(ledger),
      sideWork_(std::move(sideWork)) {}

Placement Round::run() {
    runWorkers(watch_.threads(), watch_, [&](int number) {
        Worker worker(*this, number);
        if (assignment_.method == Method::ByLines)
            searchLines(worker);
        else
            searchSquares(worker);
        worker.flush();
    });
    return firstFind_;
}

void Round::noteFind(std::uint64_t task, const Placement& placement) {
    {
        const std::scoped_lock lock(firstFindMutex_);
        if (task >= firstFindTask_)
            return;
        firstFindTask_ = task;
        firstFind_ = placement;
    }
    ledger_.offer(placement);
}

Worker::Worker(Round& round, int number)
    : round_(round), number_(number), ticket_(round.nextTask_++),
      kept_(problem().pinCount() + assignment().freeQueens), images_(round.group_.order()) {}

bool Worker::claim() {
    const std::uint64_t number = tasksSeen_++;
    const auto shards = static_cast<std::uint64_t>(assignment().shardCount);
    if (number % shards != static_cast<std::uint64_t>(assignment().shardIndex))
        return false;
    task_ = number / shards;
    if (ticket_ < task_)
        ticket_ = round_.nextTask_++;
    return ticket_ == task_;
}

void Worker::found(std::span<const Square> freeQueens, SymmetrySet subgroup) {
    const SymmetryGroup& group = round_.group_;
    problem().complete(freeQueens, placement_);
    untilPoll_ -= static_cast<int>(placement_.size()) / 4;
    const int fixers = group.fixersIfLeast(placement_, subgroup, scratch_);
    if (fixers == 0 || halted_)
        return;
    if (task_ < round_.firstFindTask_.load(std::memory_order_relaxed))
        round_.noteFind(task_, group.leastImage(placement_));
    if (assignment().goal == Goal::One) {
        halted_ = true;
        return;
    }
    counts_.total += group.order() / fixers;
    ++counts_.classes;
    if (assignment().goal == Goal::List)
        keepClass();
}

void Worker::keepClass() {
    for (int symmetry = 0; symmetry < round_.group_.order(); ++symmetry)
        round_.group_.image(symmetry, placement_, images_[symmetry]);
    std::ranges::sort(images_);
    for (std::size_t index = 0; index < (assignment().unique ? 1 : images_.size()); ++index) {
        if (index > 0 && images_[index] == images_[index - 1])
            continue;
        pack(images_[index], cells_);
        kept_.append(cells_);
        untilPoll_ -= static_cast<int>(cells_.size());
    }
}

void Worker::flush() {
    if (counts_.total == 0)
        return;
    round_.ledger_.record(counts_, kept_);
    counts_ = {};
    kept_.clear();
}

void Worker::poll() {
    untilPoll_ = workBetweenPolls;
    flush();
    round_.ledger_.report(fraction_);
    if (number_ == 0 && round_.sideWork_)
        round_.sideWork_();
    const bool overtaken = assignment().goal == Goal::One && round_.firstFindTask_ < task_;
    halted_ = halted_ || overtaken || round_.watch_.shouldStop();
}

} // namespace gridwright::queens
