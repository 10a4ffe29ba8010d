// A proof that is short enough to read is worth polishing: the plainest kind of weights, the splits
// that give the fewest cases, and small numbers. Any other is made as fast as can be, in pieces.

#include "games/proofs/prove.h"

#include "common/workers.h"
#include "games/proofs/arguer.h"
#include "games/proofs/replay.h"
#include "games/proofs/small_weights.h"

#include <algorithm>
#include <condition_variable>
#include <list>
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

Task wholeTask(const Problem& problem) {
    return {Position(problem), Estimates(problem.items.size())};
}

void makeWeightsSmall(const Problem& problem, Argument& argument, Watch& watch) {
    constexpr std::int64_t mostPatience = 2000;
    constexpr int usualCaps = 8;
    Replay replay(problem);
    for (Step& step : argument.steps) {
        if (step.kind == Step::Kind::Close && step.weights.size() > 1 && !watch.shouldStop()) {
            const Incidence& incidence = replay.incidence();
            const std::int64_t patience =
                smallWeightWork / usualCaps / argument.cases / incidence.bulk();
            step.weights = smallWeights(incidence, step.weights,
                                        static_cast<int>(std::min(patience + 1, mostPatience)));
        }
        replay.apply(step);
    }
}

/// Tries ever more splits, for as long as the work allows.
void shorten(const Problem& problem, Argument& argument, Style style, Arguer& arguer) {
    constexpr int mostTrials = 32;
    for (style.trials = 1; style.trials <= mostTrials; style.trials *= 2) {
        for (const bool atHardest : {false, true}) {
            const std::int64_t work = polishingWork - arguer.work();
            if (work <= 0 || argument.cases <= 2)
                return;
            style.splitsAtHardest = atHardest;
            Argument other = arguer.argue(wholeTask(problem), style, {work, argument.cases - 1});
            if (other.isWhole())
                argument = std::move(other);
        }
    }
}

std::optional<Steps> readableProof(const Problem& problem, const std::vector<Mirror>& mirrors,
                                   Watch& watch) {
    Arguer arguer(problem, mirrors, watch);
    Style style{.effort = {8, 24, !problem.toggles}, .splitsAtHardest = true};
    Argument argument = arguer.argue(
        wholeTask(problem), style,
        {firstAttempt.work, problem.toggles ? casesWithoutLeaders : firstAttempt.cases});
    if (!argument.isWhole() && problem.toggles) {
        style.effort.leaders = true;
        argument = arguer.argue(wholeTask(problem), style, firstAttempt);
    }
    if (!argument.isWhole())
        return std::nullopt;
    shorten(problem, argument, style, arguer);
    makeWeightsSmall(problem, argument, watch);
    return std::move(argument.steps);
}

/// The parts of a long proof, in order. Threads take the first that is waiting, so that those
/// which are done soon reach the front and leave.
class Pieces {
public:
    Pieces(Task whole, Watch& watch, const StepSink& sink) : watch_(watch), sink_(sink) {
        pieces_.push_back({std::move(whole)});
    }

    void work(Arguer& arguer) {
        constexpr std::chrono::milliseconds nap(20);
        std::unique_lock lock(mutex_);
        while (!pieces_.empty() && !watch_.shouldStop()) {
            const auto piece = std::ranges::find_if(
                pieces_, [](const Piece& each) { return each.waiting.has_value(); });
            if (piece == pieces_.end() || (held_ > mostHeld && piece != pieces_.begin())) {
                changed_.wait_for(lock, nap);
                continue;
            }
            Task task = *std::exchange(piece->waiting, std::nullopt);
            lock.unlock();
            Argument argument = arguer.argue(std::move(task), quickStyle, onePiece);
            lock.lock();
            finish(piece, std::move(argument));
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
        std::optional<Task> waiting;
        std::optional<Steps> done{};
    };
    /// With this many steps done and not yet given, only the front may go on.
    static constexpr std::size_t mostHeld = 50'000;

    void finish(std::list<Piece>::iterator piece, Argument argument) {
        foundAnswer_ |= argument.foundAnswer;
        if (foundAnswer_)
            watch_.stop();
        const auto next = std::next(piece);
        for (Task& task : argument.unfinished)
            pieces_.insert(next, {std::move(task)});
        held_ += argument.steps.size();
        piece->done = std::move(argument.steps);
        progress_.found += argument.cases;
        watch_.report(progress_);
        while (!pieces_.empty() && pieces_.front().done && !watch_.stopped()) {
            if (!sink_(*pieces_.front().done))
                return watch_.stop();
            held_ -= pieces_.front().done->size();
            pieces_.pop_front();
        }
    }

    Watch& watch_;
    const StepSink& sink_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::list<Piece> pieces_;
    std::size_t held_ = 0;
    Progress progress_;
    bool foundAnswer_ = false;
};

} // namespace

Outcome prove(const Problem& problem, const Control& control, const StepSink& sink) {
    Watch watch(control);
    const std::vector<Mirror> mirrors = problem.mirrors();
    if (const std::optional<Steps> steps = readableProof(problem, mirrors, watch))
        return sink(*steps) ? Outcome::Proved : Outcome::Stopped;

    Pieces pieces(wholeTask(problem), watch, sink);
    runWorkers(watch.threads(), watch, [&](int) {
        Arguer arguer(problem, mirrors, watch);
        pieces.work(arguer);
    });
    return pieces.outcome();
}

} // namespace gridwright::games::proofs
