// Shares the time between the exact search, which raises the lower bound, and the annealers, which
// shorten the best answer, until the two meet. The work goes in rounds of jobs. Neither a round's
// jobs nor their results depend on the clock or the number of threads, and results are merged in a
// fixed order, so a search that is not stopped gives the same moves every time.

#include "common/checkpoints.h"
#include "common/monitor.h"
#include "flip/annealer.h"
#include "flip/exact_search.h"
#include "flip/greedy.h"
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
/// The steps of each annealer's first run, for each odd point. Their runs end at different times.
constexpr std::array firstRuns{100, 200};

/// The steps that each annealer gets for this much of the exact search. Annealing speeds only the
/// last budget, so it gets little when the bounds are close, and about half of the time at most.
std::int64_t stepsFor(std::int64_t work, int gap) {
    return work * std::clamp(gap * gap, 8, 128) / 320;
}
/// Early work earns three times as many, since the first runs gain most.
constexpr std::int64_t earlyWork = 1'500'000;
/// A step of each annealer takes about as long as this.
constexpr int workInStep = 3;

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
        const int gap = length() - lowerBound_;
        if (annealers_.empty() && search.work() >= searchHeadStart)
            for (const int firstRun : firstRuns)
                annealers_.emplace_back(lattice_, odd_,
                                        rounds_ * firstRuns.size() + annealers_.size(), firstRun);
        const int annealing = static_cast<int>(annealers_.size());
        const std::int64_t earned = search.work() + 2 * std::min(search.work(), earlyWork);
        const std::int64_t owed = annealing == 0 ? 0 : stepsFor(earned, gap) - steps_;
        // The first answers may close most of the gap, so a debt is paid in growing parts.
        const std::int64_t steps =
            std::clamp<std::int64_t>(owed, 0, steps_ + firstRuns[0] * oddCount(odd_));
        steps_ += steps;

        // Going back to a branch costs a few passes over the moves, so large grids get longer jobs.
        const std::int64_t branchWork = std::max<std::int64_t>(slice, 12 * search.moveCount());
        const auto mostParts =
            slicesInRound * slice / (branchWork + workInStep * stepsFor(branchWork, gap));
        const std::vector<ExactSearch::Part> parts =
            search.nextParts(steps < owed ? 0 : std::max(2, static_cast<int>(mostParts)));

        std::vector<std::optional<Moves>> annealed(annealing);
        std::vector<Exploration> explorations(parts.size());
        for (std::size_t part = 0; part < parts.size(); ++part)
            explorations[part].unfinished = parts[part]; // In case its job is skipped.
        // A job that finds a shortest answer makes the later ones needless.
        runInOrder(annealing + static_cast<int>(parts.size()), monitor_, [&](int job) {
            monitor_.report(progress());
            if (const int part = job - annealing; part >= 0) {
                explorations[part] = search.explore(parts[part], branchWork, monitor_);
                return explorations[part].answer.has_value();
            }
            annealed[job] = annealers_[job].advance(steps, length(), lowerBound_, monitor_);
            return annealed[job] && std::ssize(*annealed[job]) <= lowerBound_;
        });

        for (std::optional<Moves>& found : annealed)
            if (found && found->size() < best_.size())
                best_ = std::move(*found);
        if (lowerBound_ >= length())
            return;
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
    std::optional<double> fraction_;
    std::vector<Annealer> annealers_; ///< Empty until the exact search has had its head start.
    std::int64_t steps_ = 0;          ///< That each has had.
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
