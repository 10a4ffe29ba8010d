// Each round looks for the placements of exactly k queens, and k rises from a proved lower bound,
// so the first round that finds any has found the least. A local search runs beside the rounds, to
// have a good answer ready if they are stopped.

#include "queens/solver.h"

#include "common/checkpoints.h"
#include "common/monitor.h"
#include "queens/methods.h"
#include "queens/strategy.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace gridwright::queens {

namespace {

constexpr int localStepsBetweenPolls = 100;
constexpr int visitsBetweenPolls = 1024;
constexpr int localStepsAgainstACheckpoint = 1000;

Result withoutList(Result result, Outcome outcome) {
    result.outcome = outcome;
    result.placements = {};
    return result;
}

} // namespace

Solver::Solver(const Puzzle& puzzle, Goal goal, const Control& control, ResultCallback onImproved,
               const Settings& settings, Resume resume)
    : puzzle_(puzzle), goal_(goal), settings_(settings), resume_(std::move(resume)),
      control_(reportingTo(resume_, control, [this] { return state_.timeLeft(); })),
      problem_(puzzle), group_(problem_), monitor_(control_),
      state_(puzzle, goal, monitor_, std::move(onImproved)), localSearch_(problem_) {
    state_.raiseLowerBound(fewestConceivable(problem_));
}

void Solver::takeUpWhatIsKnown() {
    if (!resume_.checkpoint.empty()) {
        auto decoded = decode({puzzle_, goal_, shard_}, resume_.checkpoint);
        if (!std::holds_alternative<SavedSearch>(decoded))
            throw std::invalid_argument("the checkpoint is damaged, or from another search");
        saved_ = std::get<SavedSearch>(std::move(decoded));
    }
    if (const Placement& given = resume_.best;
        !shard_ && !given.empty() &&
        (std::ssize(given) < resume_.lowerBound || !satisfies(puzzle_, given)))
        throw std::invalid_argument("what is given as known about the puzzle is wrong");
    state_.raiseLowerBound(std::max(saved_.lowerBound, shard_ ? 0 : resume_.lowerBound));
    for (Placement best : {saved_.best, shard_ ? Placement() : resume_.best}) {
        std::ranges::sort(best);
        if (!best.empty())
            state_.offer(group_.leastImage(best));
    }
}

/// Whether a placement contradicts what was given as ruled out.
bool Solver::isRefuted() const {
    const int bound = state_.lowerBound();
    return roundMissedTheBest_ || state_.bestSize().value_or(bound) < bound;
}

void Solver::handOutCheckpoint() {
    if (!resume_.onCheckpoint || !nextCheckpoint_)
        return;
    // The rest of a checkpoint takes far less than the sixteenth that is left for it.
    const Checkpoint checkpoint =
        encode({puzzle_, goal_, shard_}, state_.saved(resume_.maxCheckpointBytes / 16 * 15));
    if (checkpoint.size() <= resume_.maxCheckpointBytes)
        monitor_.exclusively([&] { resume_.onCheckpoint(checkpoint); });
    nextCheckpoint_ = monitor_.elapsed() + resume_.interval;
}

Result Solver::solve() {
    Result result = findLeast();
    if (result.outcome != Outcome::Proved || goal_ != Goal::List)
        return result;

    auto store = std::make_shared<Placements::Store>(puzzle_.size, family_);
    if (const std::optional<Interval> interval = takeListing(*store)) {
        const bool familyIsWhole = !puzzle_.unique && interval->end.empty();
        Placements whole =
            !family_ || familyIsWhole ? Placements(store) : firstOf(*store, *interval);
        if (!monitor_.stopped() && whole.size() > 0) {
            result.best = whole.at(0);
            result.placements = std::move(whole);
            return result;
        }
    }
    result.outcome = Outcome::Stopped;
    return result;
}

Result Solver::list(const Visitor& visit) {
    return stream(findLeast(), visit);
}

Result Solver::listShard(Shard shard, const Visitor& visit) {
    if (shard.queens < 1 || shard.index < 0 || shard.index >= shard.count)
        throw std::invalid_argument("a shard needs a queen, and an index below its count");
    shard_ = shard;
    takeUpWhatIsKnown();
    if (problem_.hopeless || shard.queens < fewestConceivable(problem_) ||
        shard.queens > mostConceivable(problem_))
        return withoutList(state_.snapshot(), Outcome::Proved);
    const Result result = runRound(shard.queens);
    handOutCheckpoint();
    return stream(result, visit);
}

Result Solver::findLeast() {
    takeUpWhatIsKnown();
    if (saved_.lowerBound > fewestConceivable(problem_) && !problem_.hopeless &&
        localSearch_.run(localStepsAgainstACheckpoint))
        state_.offer(group_.leastImage(localSearch_.best()));
    Result result = climb();
    if (isRefuted()) {
        saved_ = {};
        roundMissedTheBest_ = false;
        state_.startAgainFrom(fewestConceivable(problem_));
        result = climb();
    }
    handOutCheckpoint();
    return result;
}

Result Solver::climb() {
    if (problem_.hopeless)
        return withoutList(state_.snapshot(), Outcome::Impossible);
    for (int queens = state_.lowerBound(); queens <= mostConceivable(problem_); ++queens) {
        state_.raiseLowerBound(queens);
        if (isRefuted())
            break;
        if (goal_ == Goal::One && std::ssize(resume_.best) == queens)
            return withoutList(state_.snapshot(), Outcome::Proved);
        const bool isDone = saved_.round.queens == queens && saved_.round.finished;
        const Placement early = isDone ? Placement() : findEarly(queens);
        if (!early.empty() && goal_ == Goal::One) {
            Result result = withoutList(state_.snapshot(), Outcome::Proved);
            result.best = group_.leastImage(early);
            return result;
        }
        Result result = runRound(queens);
        if (result.outcome == Outcome::Stopped || std::ssize(result.best) == queens)
            return result;
    }
    return withoutList(state_.snapshot(), Outcome::Impossible);
}

/// A placement of so many queens, if one comes without the round.
Placement Solver::findEarly(int queens) {
    const auto shouldStop = [this] {
        state_.report(std::nullopt);
        return monitor_.shouldStop();
    };
    const auto tryRegular = [&](int count) {
        const Filter* filter = filterFor(queens);
        if (!problem_.isPlain && !filter)
            return Placement();
        if (!regular_.contains(count))
            regular_[count] = placeRegularly(problem_.plainPuzzle(), count, shouldStop);
        Placement found = filter ? filter->leastObeying(regular_[count]) : regular_[count];
        if (!found.empty())
            state_.offer(group_.leastImage(found));
        return found;
    };
    if (goal_ != Goal::One && state_.bestSize() == queens)
        return {};
    if (localSearch_.steps() == 0)
        searchLocally();
    if (Placement found = tryRegular(queens); !found.empty())
        return found;
    if (findsLocally(queens))
        return localSearch_.best();
    // In case the round is stopped.
    if (state_.bestSize() > queens + 1)
        tryRegular(queens + 1);
    return {};
}

// Only a find within a fixed number of steps counts, so that a proved answer is repeatable even
// though the steps taken beside the rounds depend on the clock.
bool Solver::findsLocally(int queens) {
    const int steps = localStepsBefore(problem_, queens - problem_.pinCount(), goal_);
    const auto found = [&] { return std::ssize(localSearch_.best()) == queens; };
    while (localSearch_.steps() < steps && !found()) {
        searchLocally();
        state_.report(std::nullopt);
        if (monitor_.shouldStop())
            break;
    }
    return found() && localSearch_.stepOfBest() < steps;
}

void Solver::searchLocally() {
    const auto start = monitor_.elapsed();
    if (localSearch_.run(localStepsBetweenPolls))
        state_.offer(group_.leastImage(localSearch_.best()));
    localSearchTime_ += monitor_.elapsed() - start;
}

const Filter* Solver::filterFor(int queens) {
    if (!canFilter(problem_, queens) ||
        !(settings_.method ? settings_.filters : suitsFilter(problem_, queens)))
        return nullptr;
    return filter_ ? &*filter_ : &filter_.emplace(problem_);
}

Result Solver::runRound(int queens, const Placement& first) {
    const Filter* filter = filterFor(queens);
    const Problem& searched = filter ? filter->plain() : problem_;
    const int freeQueens = queens - searched.pinCount();
    const Shard shard = shard_.value_or(Shard{});
    const Assignment assignment{
        .freeQueens = freeQueens,
        .goal = goal_,
        .method = settings_.method.value_or(methodFor(searched, freeQueens)),
        .filter = filter,
        .unique = puzzle_.unique,
        .skipFamily = goal_ != Goal::One && Family::exists(searched, freeQueens),
        .shardIndex = shard.index,
        .shardCount = shard.count};
    family_.reset();
    if (assignment.skipFamily && shard.index == 0 &&
        Family::exists(problem_, queens - problem_.pinCount())) {
        family_.emplace(problem_);
        state_.offer(family_->at(0));
    }
    if (openRound(queens, first))
        Round(problem_, group_, assignment, monitor_, state_, [&] { doSideWork(queens); }).run();

    Result result = state_.snapshot();
    if (!monitor_.stopped()) {
        result.outcome = Outcome::Proved;
        const Placement firstFind = state_.close();
        if (family_ || !firstFind.empty())
            result.best = family_ ? family_->at(0) : firstFind;
        else
            roundMissedTheBest_ = std::ssize(result.best) == queens;
    }
    return result;
}

/// Says whether the round has work left.
bool Solver::openRound(int queens, const Placement& first) {
    SavedSearch saved = std::exchange(saved_, {});
    if (saved.round.queens != queens) {
        saved = {.round = {.queens = queens}};
        if (family_)
            saved.round.counts = {family_->size(), family_->classes(group_)};
    }
    std::optional<Collector> collector;
    if (goal_ == Goal::List) {
        collector.emplace(queens, collectorBytes(), Interval{first, saved.listEnd});
        for (std::size_t start = 0; start < saved.list.size(); start += queens)
            collector->add(std::span(saved.list).subspan(start, queens));
    }
    state_.open(saved.round, std::move(collector), family_);
    return !saved.round.finished;
}

void Solver::doSideWork(int queens) {
    if (nextCheckpoint_ && monitor_.elapsed() >= *nextCheckpoint_)
        handOutCheckpoint();
    if (!shard_ && localSearchTime_ < localSearchAllowance(monitor_.elapsed()) &&
        state_.bestSize() != queens)
        searchLocally();
}

// What does not fit in memory is found again: each pass repeats the round, and keeps the next
// interval of the order.
Result Solver::stream(Result result, const Visitor& visit) {
    if (!visit || result.outcome != Outcome::Proved) {
        // A family could take hours to visit, and the caller has asked to stop.
        if (visit && family_)
            visit(result.best);
        else if (visit)
            result.placements.forEach(visit);
        return withoutList(result, result.outcome);
    }
    // A resumed list is visited from its start, so the first pass is the one to keep.
    nextCheckpoint_.reset();
    const int queens = shard_ ? shard_->queens : result.lowerBound;
    while (true) {
        std::optional<Interval> interval;
        {
            Placements::Store store(puzzle_.size, family_);
            interval = takeListing(store);
            if (!interval || !visitListing(store, *interval, visit))
                return withoutList(result, Outcome::Stopped);
        }
        if (interval->end.empty())
            return withoutList(result, Outcome::Proved);
        if (runRound(queens, interval->end).outcome != Outcome::Proved)
            return withoutList(result, Outcome::Stopped);
    }
}

/// Sorts what the round collected into the store. Gives nothing if stopped.
std::optional<Interval> Solver::takeListing(Placements::Store& store) {
    std::optional<Collector> collector = state_.takeCollector();
    if (!collector)
        return std::nullopt;
    std::vector<Block> blocks = collector->release();
    const std::size_t threads = std::min<std::size_t>(monitor_.threads(), blocks.size());
    runWorkers(static_cast<int>(threads), monitor_, [&](std::size_t worker) {
        for (std::size_t index = worker; index < blocks.size() && !monitor_.shouldStop();
             index += threads)
            blocks[index].sort();
    });
    for (Block& block : blocks) {
        if (monitor_.shouldStop())
            return std::nullopt;
        store.append(std::move(block));
    }
    return collector->interval();
}

bool Solver::visitListing(const Placements::Store& store, const Interval& interval,
                          const Visitor& visit) {
    // The collector holds only the least of each class already, but a family holds them all.
    const bool filtered = puzzle_.unique && family_;
    Placement scratch;
    std::uint64_t visits = 0;
    const auto visitIfWanted = [&](std::span<const Square> queens) {
        if (++visits % visitsBetweenPolls == 0 && monitor_.shouldStop())
            return false;
        return (filtered && group_.fixersIfLeast(queens, group_.all(), scratch) == 0) ||
               visit(queens);
    };
    return store.forEach(visitIfWanted, interval);
}

/// Writes out the start of a list that no formula describes.
Placements Solver::firstOf(const Placements::Store& store, const Interval& interval) {
    constexpr std::size_t placementsPerBlock = 4096;
    const std::size_t queens = store.at(0).size();
    std::size_t room = (settings_.maxListBytes - collectorBytes()) / (queens * sizeof(Cell)) + 1;
    auto start = std::make_shared<Placements::Store>(puzzle_.size);
    Block block(queens);
    std::vector<Cell> cells;
    visitListing(store, interval, [&](std::span<const Square> placement) {
        pack(placement, cells);
        block.append(cells);
        if (block.size() == placementsPerBlock) {
            start->append(block);
            block.clear();
        }
        return --room > 0;
    });
    start->append(block);
    return Placements(start);
}

std::size_t Solver::collectorBytes() const {
    // With a family, firstOf() may need the other half.
    return family_ ? settings_.maxListBytes / 2 : settings_.maxListBytes;
}

} // namespace gridwright::queens
