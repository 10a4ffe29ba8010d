// A proof that is short enough to read is worth polishing: the plainest kind of weights, the splits
// that give the fewest cases, and small numbers. Any other is made as fast as can be, in pieces.

#include "games/proofs/prover.h"
#include "games/proofs/replay.h"
#include "games/proofs/step.h"
#include "games/proofs/weight_search.h"

#include <QScopeGuard>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <future>
#include <list>
#include <thread>
#include <utility>

namespace gridwright::games::proofs {

namespace {

// A unit of work takes some tens of nanoseconds, and one on small weights a few.
constexpr Allowance firstAttempt{.work = 8'000'000, .cases = 300};
constexpr std::int64_t polishingWork = 14'000'000;
constexpr std::int64_t smallWeightWork = 80'000'000;
/// Weights with leaders are harder to follow, and are worth some more cases to avoid.
constexpr int casesWithoutLeaders = 30;

constexpr Style quickStyle{.effort = {2, 6}, .splitsAtHardest = true, .narrows = true};
constexpr Allowance onePiece{.work = 2'000'000, .cases = 2000};

OpenCase wholeCase(const Problem& problem) {
    return {CaseState(problem), Estimates(problem.items.size())};
}

void makeWeightsSmall(const Problem& problem, PartialProof& partial, const Deadline& deadline) {
    constexpr std::int64_t mostSteps = 2000;
    constexpr int usualCaps = 8;
    Replay replay(problem);
    for (Step& step : partial.steps) {
        if (step.kind == Step::Kind::Close && step.weights.size() > 1 && !deadline.hasPassed()) {
            const Incidence& incidence = replay.incidence();
            const std::int64_t maxSteps =
                smallWeightWork / usualCaps / partial.cases / incidence.bulk();
            step.weights = smallWeights(incidence, step.weights,
                                        static_cast<int>(std::min(maxSteps + 1, mostSteps)));
        }
        replay.apply(step);
    }
}

/// Tries ever more splits, for as long as the work allows.
void shorten(const Problem& problem, PartialProof& partial, Style style, Prover& prover) {
    constexpr int mostTrials = 32;
    for (style.trials = 1; style.trials <= mostTrials; style.trials *= 2) {
        for (const bool atHardest : {false, true}) {
            const std::int64_t work = polishingWork - prover.work();
            if (work <= 0 || partial.cases <= 2)
                return;
            style.splitsAtHardest = atHardest;
            PartialProof other = prover.prove(wholeCase(problem), style, {work, partial.cases - 1});
            if (other.isWhole())
                partial = std::move(other);
        }
    }
}

std::optional<Steps> readableProof(const Problem& problem, const std::vector<Mirror>& mirrors,
                                   const Deadline& deadline) {
    Prover prover(problem, mirrors, deadline);
    Style style{.effort = {8, 24, !problem.toggles}, .splitsAtHardest = true};
    PartialProof partial = prover.prove(
        wholeCase(problem), style,
        {firstAttempt.work, problem.toggles ? casesWithoutLeaders : firstAttempt.cases});
    if (!partial.isWhole() && problem.toggles) {
        style.effort.leaders = true;
        partial = prover.prove(wholeCase(problem), style, firstAttempt);
    }
    if (!partial.isWhole())
        return std::nullopt;
    shorten(problem, partial, style, prover);
    makeWeightsSmall(problem, partial, deadline);
    return std::move(partial.steps);
}

/// The parts of a long proof, in order. Threads take the first that is waiting, so that those
/// which are done soon reach the front and leave.
class Pieces {
public:
    Pieces(OpenCase whole, const Deadline& deadline, const StepSink& sink)
        : deadline_(deadline), onProgress_(deadline.control().onProgress), sink_(sink) {
        pieces_.push_back({std::move(whole)});
    }

    /// Ends the work of every thread, once it has finished its piece.
    void abandon() { isAbandoned_ = true; }

    void work(Prover& prover) {
        constexpr std::chrono::milliseconds nap(20);
        std::unique_lock lock(mutex_);
        while (!pieces_.empty() && !isOver()) {
            const auto piece = std::ranges::find_if(
                pieces_, [](const Piece& each) { return each.waiting.has_value(); });
            if (piece == pieces_.end() || (held_ > mostHeld && piece != pieces_.begin())) {
                changed_.wait_for(lock, nap);
                continue;
            }
            OpenCase openCase = *std::exchange(piece->waiting, std::nullopt);
            lock.unlock();
            PartialProof partial = prover.prove(std::move(openCase), quickStyle, onePiece);
            lock.lock();
            finish(piece, std::move(partial));
            changed_.notify_all();
        }
    }

    Outcome outcome() const {
        if (foundAnswer_)
            return Outcome::Impossible;
        return pieces_.empty() ? Outcome::Proved : Outcome::Stopped;
    }

private:
    struct Piece {
        std::optional<OpenCase> waiting;
        std::optional<Steps> done{};
    };
    /// With this many steps done and not yet given, only the front may go on.
    static constexpr std::size_t mostHeld = 50'000;

    static constexpr std::chrono::milliseconds reportInterval{50};

    bool isOver() const { return isAbandoned_ || foundAnswer_ || deadline_.hasPassed(); }

    void finish(std::list<Piece>::iterator piece, PartialProof partial) {
        foundAnswer_ |= partial.foundAnswer;

        const auto next = std::next(piece);
        for (OpenCase& openCase : partial.unfinished)
            pieces_.insert(next, {std::move(openCase)});
        held_ += partial.steps.size();
        piece->done = std::move(partial.steps);
        progress_.found += partial.cases;
        if (onProgress_ && deadline_.elapsed() >= nextReport_) {
            nextReport_ = deadline_.elapsed() + reportInterval;
            onProgress_(progress_);
        }
        while (!pieces_.empty() && pieces_.front().done && !isOver()) {
            if (!sink_(*pieces_.front().done))
                return abandon();
            held_ -= pieces_.front().done->size();
            pieces_.pop_front();
        }
    }

    const Deadline& deadline_;
    const std::function<void(const Progress&)> onProgress_;
    const StepSink& sink_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::list<Piece> pieces_;
    std::size_t held_ = 0;
    Progress progress_;
    Deadline::Seconds nextReport_{0};
    bool foundAnswer_ = false;
    std::atomic<bool> isAbandoned_ = false;
};

} // namespace

Outcome prove(const Problem& problem, const Control& control, const StepSink& sink) {
    const Deadline deadline(control);
    const std::vector<Mirror> mirrors = problem.mirrors();
    if (const std::optional<Steps> steps = readableProof(problem, mirrors, deadline))
        return sink(*steps) ? Outcome::Proved : Outcome::Stopped;

    Pieces pieces(wholeCase(problem), deadline, sink);
    const auto work = [&] {
        const auto others = qScopeGuard([&] { pieces.abandon(); });
        Prover prover(problem, mirrors, deadline);
        pieces.work(prover);
    };
    // A helper whose thread cannot start is deferred, and finds nothing left to do.
    const unsigned threads =
        control.threads > 0 ? control.threads : std::thread::hardware_concurrency();
    std::vector<std::future<void>> helpers(std::max(1U, threads) - 1);
    for (std::future<void>& helper : helpers)
        helper = std::async(work);
    work();
    for (std::future<void>& helper : helpers)
        helper.get();
    return pieces.outcome();
}

} // namespace gridwright::games::proofs
