// Shares the time between the exact search, which raises the lower bound, and the methods that
// shorten the best answer, until the two meet. The work goes in rounds of jobs. Neither a round's
// jobs nor their results depend on the clock or the number of threads, and results are merged in a
// fixed order, so a search that is not stopped gives the same moves every time.

#include "common/checkpoints.h"
#include "common/monitor.h"
#include "flip/exact_search.h"
#include "flip/exchange.h"
#include "flip/heuristics.h"
#include "flip/snapshot.h"

#include <stdexcept>

namespace gridwright::flip {

namespace {

// In the units of Relaxation::work(), of which a core does some tens of millions a second.
constexpr std::int64_t firstSlice = 40'000;
constexpr std::int64_t longestSlice = 200'000;
/// Most small pictures are proved sooner than this, and would gain nothing from a better answer.
constexpr std::int64_t searchHeadStart = 400'000;

constexpr int slicesInRound = 32;
constexpr int exchangerCount = 4;

/// The work that exchanges get for each unit of the exact search, which they do not speed, so they
/// get little when the bounds are close and it may soon end.
double exchangeRatio(int gap) {
    return std::min(gap * gap / 32.0, 4.0);
}

/// The best of the greedy answer and of all that is known.
Snapshot startOf(const Picture& picture, const Resume& known) {
    const Lattice lattice(picture.side());
    Snapshot start{.best = greedyMoves(lattice, lattice.paritiesOf(picture))};
    if (!known.checkpoint.empty()) {
        std::optional<Snapshot> saved = snapshotOf(picture, known.checkpoint);
        if (!saved)
            throw std::invalid_argument("the checkpoint is damaged, or from another search");
        if (start.best.size() < saved->best.size())
            saved->best = std::move(start.best);
        start = std::move(*saved);
    }

    if (!known.best.empty()) {
        if (!makes(known.best, picture))
            throw std::invalid_argument("what is given as known about the puzzle is wrong");
        Moves given;
        for (const Move move : known.best)
            toggle(given, lattice.cornersOf(move));
        if (given.size() <= start.best.size())
            start.best = std::move(given);
    }
    if (start.lowerBound > std::ssize(start.best))
        start = {.best = std::move(start.best)};
    if (known.lowerBound > start.lowerBound && known.lowerBound <= std::ssize(start.best)) {
        start.lowerBound = known.lowerBound;
        start.pending = {Branch{}};
    }
    return start;
}

class Solver {
public:
    Solver(const Picture& picture, const Control& control,
           const std::function<void(const Result&)>& onImproved, const Resume& resume)
        : picture_(picture), monitor_(control), onImproved_(onImproved), resume_(resume),
          lattice_(picture.side()), odd_(lattice_.paritiesOf(picture)) {}

    Result run(const Snapshot& start) {
        best_ = start.best;
        lowerBound_ = std::max(start.lowerBound, quarterBound(odd_));
        rounds_ = start.rounds;
        firstSeed_ = std::uint64_t{rounds_} * exchangerCount;
        announce();
        if (finished()) {
            handOut(start);
            return result();
        }

        ExactSearch search(lattice_, odd_, length(), monitor_);
        search.skipTo(start.lowerBound, start.pending);
        lowerBound_ = search.lowerBound();
        auto lastSave = monitor_.elapsed();
        for (std::int64_t slice = firstSlice; !finished();
             slice = std::min(2 * slice, longestSlice)) {
            const int before = length();
            playRound(search, slice);
            ++rounds_;
            if (length() < lowerBound_) // The bound that was given is false.
                return run({.best = best_});
            if (length() < before)
                announce();
            if (monitor_.elapsed() - lastSave >= resume_.interval) {
                lastSave = monitor_.elapsed();
                handOut(snapshotOf(search));
            }
        }
        handOut(snapshotOf(search));
        return result();
    }

private:
    /// A job returns whether it found a shortest answer, which makes the later jobs needless.
    using Job = std::function<bool()>;

    int length() const { return static_cast<int>(best_.size()); }
    bool proved() const { return lowerBound_ == length(); }
    bool finished() { return proved() || monitor_.shouldStop(); }
    Progress progress() const { return {lowerBound_, length(), 0, fraction_}; }

    Snapshot snapshotOf(const ExactSearch& search) const {
        return {best_, lowerBound_, rounds_, search.pending()};
    }

    void handOut(const Snapshot& snapshot) const {
        if (!resume_.onCheckpoint || proved())
            return;
        const Checkpoint checkpoint = checkpointOf(picture_, snapshot);
        if (checkpoint.size() <= resume_.maxCheckpointBytes)
            resume_.onCheckpoint(checkpoint);
    }

    Result result() const {
        Result result{proved() ? Outcome::Proved : Outcome::Stopped, {}, lowerBound_};
        for (const Corners& move : best_)
            result.moves.push_back(lattice_.moveOf(move));
        std::sort(result.moves.begin(), result.moves.end(),
                  [&](Move a, Move b) { return lattice_.indexOf(a) < lattice_.indexOf(b); });
        return result;
    }

    void announce() {
        if (onImproved_)
            onImproved_(result());
        monitor_.report(progress());
    }

    void playRound(ExactSearch& search, std::int64_t slice) {
        const double ratio = exchangeRatio(length() - lowerBound_);
        // Going back to a branch costs a few passes over the moves, so large grids get longer jobs.
        const std::int64_t branchWork = std::max<std::int64_t>(slice, 12 * search.moveCount());
        const std::vector<ExactSearch::Part> parts = search.nextParts(
            std::max(2, static_cast<int>(slicesInRound * slice / (1 + ratio) / branchWork)));

        std::vector<Job> jobs;
        std::optional<Moves> dived;
        std::vector<Exchanger::Walk> walks(exchangeCredit_ > 0 ? exchangers_.size() : 0,
                                           {{}, length()});
        for (std::size_t index = 0; index < walks.size(); ++index) {
            jobs.emplace_back([&, index] {
                walks[index] = exchangers_[index].walk(best_, lowerBound_,
                                                       exchangeCredit_ / exchangerCount, monitor_);
                return walks[index].length == lowerBound_;
            });
        }
        if (exchangers_.empty() && search.work() >= searchHeadStart) {
            jobs.emplace_back([&] {
                dived = dive(lattice_, odd_, monitor_);
                return std::ssize(*dived) == lowerBound_;
            });
            for (int index = 0; index < exchangerCount; ++index)
                exchangers_.emplace_back(lattice_, 1 + index % 2, firstSeed_ + index);
        }

        std::vector<Exploration> explorations(parts.size());
        for (std::size_t index = 0; index < parts.size(); ++index) {
            explorations[index].unfinished = parts[index]; // In case the job is skipped.
            jobs.emplace_back([&, index] {
                explorations[index] = search.explore(parts[index], branchWork, monitor_);
                return explorations[index].answer.has_value();
            });
        }

        runJobs(jobs);
        if (dived && dived->size() < best_.size())
            best_ = std::move(*dived);
        merge(std::move(walks));
        merge(search, std::move(explorations));
    }

    void runJobs(const std::vector<Job>& jobs) {
        // Jobs start in order, so the first that would find a shortest answer is never skipped.
        std::atomic<std::size_t> next = 0;
        const int workers = std::min(monitor_.threads(), static_cast<int>(jobs.size()));
        runWorkers(workers, monitor_, [&](int) {
            for (std::size_t index = next++; index < jobs.size(); index = next++) {
                if (monitor_.shouldStop() || jobs[index]())
                    next = jobs.size();
                monitor_.report(progress());
            }
        });
    }

    /// The shortest walk is made in full, and the others as far as they fit with it.
    void merge(std::vector<Exchanger::Walk> walks) {
        std::stable_sort(walks.begin(), walks.end(),
                         [](const auto& a, const auto& b) { return a.length < b.length; });
        for (const Exchanger::Walk& walk : walks) {
            exchangeCredit_ -= walk.work;
            for (const Exchange& exchange : walk.exchanges)
                applyUnlessLonger(best_, exchange);
            if (walk.length == lowerBound_)
                break;
        }
    }

    void merge(ExactSearch& search, std::vector<Exploration> explorations) {
        if (lowerBound_ >= length())
            return;
        for (const Exploration& found : explorations)
            exchangeCredit_ += found.work * exchangeRatio(length() - lowerBound_);
        if (std::optional<Moves> shortest = search.settle(std::move(explorations)))
            best_ = std::move(*shortest);
        lowerBound_ = search.lowerBound();
        fraction_ = search.fraction();
    }

    const Picture& picture_;
    Monitor monitor_;
    const std::function<void(const Result&)>& onImproved_;
    const Resume& resume_;
    Lattice lattice_;
    Parities odd_;
    Moves best_;
    int lowerBound_ = 0;
    std::uint32_t rounds_ = 0;
    std::uint64_t firstSeed_ = 0;
    std::optional<double> fraction_;
    std::int64_t exchangeCredit_ = 0;   ///< Work that the exchangers are owed.
    std::vector<Exchanger> exchangers_; ///< Empty until the dive has given them a start.
};

} // namespace

Result resume(const Resume& from, const Picture& picture, const Control& control,
              const std::function<void(const Result&)>& onImproved) {
    const Control reporting = reportingTo(from, control, [] { return std::nullopt; });
    return Solver(picture, reporting, onImproved, from).run(startOf(picture, from));
}

Result solve(const Picture& picture, const Control& control,
             const std::function<void(const Result&)>& onImproved) {
    return resume({}, picture, control, onImproved);
}

} // namespace gridwright::flip
