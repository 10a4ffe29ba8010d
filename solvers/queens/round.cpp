// Tasks are numbered in the order of the search tree, which does not depend on the threads. A
// shard takes every Nth task. When one placement is enough, a find ends only the later tasks, so
// the answer is always the first find of the earliest task that has any.

#include "queens/round.h"

#include "common/monitor.h"
#include "queens/methods.h"

#include <algorithm>
#include <utility>

namespace gridwright::queens {

namespace {
constexpr int workBetweenPolls = 4000;
} // namespace

Round::Round(const Problem& problem, const SymmetryGroup& group, const Assignment& assignment,
             Monitor& monitor, SearchState& state, std::function<void()> sideWork)
    : problem_(problem), group_(group), assignment_(assignment), monitor_(monitor), state_(state),
      sideWork_(std::move(sideWork)) {}

void Round::run() {
    runWorkers(monitor_.threads(), monitor_, [&](int) {
        Worker worker(*this);
        if (assignment_.method == Method::BySquares)
            searchSquares(worker);
        else if (assignment_.method == Method::ByFrames &&
                 leavesAFrame(problem_, assignment_.freeQueens))
            searchFrames(worker);
        else
            searchLines(worker);
        worker.flush();
    });
}

Worker::Worker(Round& round)
    : round_(round), ticket_(round.state_.takeTask()),
      kept_(problem().pinCount() + assignment().freeQueens), images_(round.group_.order()) {}

bool Worker::claim() {
    const std::uint64_t number = tasksSeen_++;
    const auto shards = static_cast<std::uint64_t>(assignment().shardCount);
    if (halted_ || number % shards != static_cast<std::uint64_t>(assignment().shardIndex))
        return false;
    here_ = {number / shards};
    if (ticket_.task < here_.task) {
        ticket_ = round_.state_.exchangeTask(ticket_.task, std::exchange(counts_, {}), kept_);
        kept_.clear();
    }
    return ticket_.task == here_.task;
}

void Worker::found(std::span<const Square> freeQueens, SymmetrySet subgroup) {
    const SymmetryGroup& group = round_.group_;
    problem().complete(freeQueens, placement_);
    untilPoll_ -= static_cast<int>(placement_.size()) / 4;
    const int fixers = group.fixersIfLeast(placement_, subgroup, scratch_);
    if (fixers == 0 || halted_)
        return;
    if (here_.task < round_.state_.firstFindTask())
        round_.state_.noteFind(here_.task, group.leastImage(placement_));
    if (assignment().goal == Goal::One) {
        halted_ = true;
        return;
    }
    ++here_.finds;
    if (here_ <= ticket_)
        return;
    counts_.total += group.order() / fixers;
    ++counts_.classes;
    if (assignment().goal == Goal::List)
        keepClass();
}

void Worker::foundMany(const Counts& counts, std::span<const Square> freeQueens) {
    if (halted_)
        return;
    if (!freeQueens.empty()) {
        problem().complete(freeQueens, placement_);
        round_.state_.noteFind(here_.task, round_.group_.leastImage(placement_));
    }
    ++here_.finds;
    if (here_ > ticket_)
        counts_.add(counts);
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
    if (here_.task != ticket_.task)
        return;
    round_.state_.record(here_, std::exchange(counts_, {}), kept_);
    kept_.clear();
}

void Worker::poll() {
    untilPoll_ = workBetweenPolls;
    workDone_ += workBetweenPolls;
    flush();
    round_.state_.report(fraction_);
    if (const std::unique_lock lock(round_.sideWorkMutex_, std::try_to_lock); lock)
        round_.sideWork_();
    const bool overtaken =
        assignment().goal == Goal::One && round_.state_.firstFindTask() < here_.task;
    halted_ =
        halted_ || overtaken || workDone_ > assignment().mostWork || round_.monitor_.shouldStop();
}

} // namespace gridwright::queens
