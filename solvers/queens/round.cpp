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
    : problem_(problem), group_(group), assignment_(assignment),
      searched_(assignment.filter ? assignment.filter->plain() : problem),
      searchedGroup_(assignment.filter ? assignment.filter->group() : group), monitor_(monitor),
      state_(state), sideWork_(std::move(sideWork)) {}

void Round::run() {
    runWorkers(monitor_.threads(), monitor_, [&](int) {
        Worker worker(*this);
        if (assignment_.method == Method::BySquares)
            searchSquares(worker);
        else if (assignment_.method == Method::ByFrames &&
                 leavesAFrame(searched_, assignment_.freeQueens))
            searchFrames(worker);
        else
            searchLines(worker);
        worker.flush();
    });
}

Worker::Worker(Round& round)
    : round_(round), ticket_(round.state_.takeTask()),
      kept_(problem().pinCount() + assignment().freeQueens), images_(round.searchedGroup_.order()) {
}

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
    const SymmetryGroup& group = round_.searchedGroup_;
    const SymmetrySet wanted =
        assignment().filter ? assignment().filter->obeying(freeQueens) : group.all();
    if (wanted == 0)
        return;
    problem().complete(freeQueens, placement_);
    untilPoll_ -= static_cast<int>(placement_.size()) / 4;
    const int fixers = group.fixersIfLeast(placement_, subgroup, scratch_);
    if (fixers == 0 || halted_)
        return;
    if (here_.task < round_.state_.firstFindTask())
        round_.state_.noteFind(here_.task, group.leastImage(placement_, wanted));
    if (assignment().goal == Goal::One) {
        halted_ = true;
        return;
    }
    ++here_.finds;
    if (here_ <= ticket_)
        return;
    const int images = std::popcount(wanted);
    counts_.total += images / fixers;
    counts_.classes += assignment().goal == Goal::List || fixers > 1
                           ? takeImages(wanted)
                           : images / round_.group_.order();
}

void Worker::foundMany(const Counts& counts, std::span<const Square> freeQueens) {
    if (halted_)
        return;
    if (!freeQueens.empty()) {
        unfiltered().complete(freeQueens, placement_);
        round_.state_.noteFind(here_.task, round_.group_.leastImage(placement_));
    }
    ++here_.finds;
    if (here_ > ticket_)
        counts_.add(counts);
}

/// Keeps those that the list needs, and says how many of the puzzle's own classes they make.
int Worker::takeImages(SymmetrySet wanted) {
    auto end = images_.begin();
    for (const int symmetry : BitsOf(wanted))
        round_.searchedGroup_.image(symmetry, placement_, *end++);
    std::sort(images_.begin(), end);
    const SymmetryGroup& own = round_.group_;
    int classes = 0;
    for (auto image = images_.begin(); image != end; ++image) {
        if (image != images_.begin() && *image == image[-1])
            continue;
        const bool isLeast = classes == 0 || (assignment().filter &&
                                              own.fixersIfLeast(*image, own.all(), scratch_) > 0);
        classes += isLeast ? 1 : 0;
        if (assignment().goal != Goal::List || (assignment().unique && !isLeast))
            continue;
        pack(*image, cells_);
        kept_.append(cells_);
        untilPoll_ -= static_cast<int>(cells_.size());
    }
    return classes;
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
