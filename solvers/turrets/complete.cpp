// A depth-first search on the tightest line, in random order. An unlucky early choice can cost such
// a search hours, so each attempt has a budget of nodes and the next starts afresh with twice as
// many. An attempt that ends within its budget has tried everything.
//
// A seed names the completion of the first attempt that finds one, so nothing may change an
// attempt's course. But one that fails draws a known count of random numbers, so attempts can run
// side by side. Between them, the Refuter looks for a quicker proof that all will fail.

#include "turrets/complete.h"

#include "common/random.h"
#include "turrets/refuter.h"
#include "turrets/sparse_squares.h"

namespace gridwright::turrets {

namespace {

constexpr std::uint64_t firstBudget = 512;
constexpr std::uint64_t triesPerPoll = 512;
constexpr std::uint64_t drawsPerPoll = 1 << 16;
constexpr int noAttempt = 54; ///< The first whose budget would overflow.
/// Budgets double, so a third would save little. Further threads only refute.
constexpr int attemptsAtOnce = 2;
/// For this many nodes of an attempt, the Refuter gets one turn, which takes several times as long.
constexpr std::uint64_t nodesPerTurn = 512;
constexpr int nodesInTurn = 1024;

Square squareOf(Square square) {
    return square;
}

Square squareOf(const auto& spot) {
    return spot.square;
}

class Completer {
public:
    Completer(Monitor& monitor, std::uint64_t seed) : monitor_(monitor), seed_(seed) {}

    bool isOver() const { return impossible_ || winner_ < noAttempt || monitor_.stopped(); }

    Outcome finish(Panel& panel) const {
        if (impossible_)
            return Outcome::Impossible;
        // A stop may have cut short an attempt before the winner.
        if (monitor_.stopped() || winner_ == noAttempt)
            return Outcome::Stopped;
        for (const Square turret : turrets_)
            panel.place(turret);
        return Outcome::Proved;
    }

    /// Takes the next attempts in turn, and calls `failed` with the budget of each that runs out.
    template <typename Free>
    void attemptBefore(int end, const Free& free, const auto& failed) {
        while (!isOver() && !monitor_.shouldStop() && next_ < end) {
            const int number = next_++;
            const std::uint64_t budget = firstBudget << number;
            Attempt attempt{*this, number, budget, Random(seed_)};
            attempt.skip(budget - firstBudget - number);
            const Outcome outcome = attempt.isUseless() ? Outcome::Stopped : attempt.from(free);
            if (outcome == Outcome::Stopped) {
                failed(budget);
            } else if (outcome == Outcome::Impossible) {
                impossible_ = true;
            } else if (const std::scoped_lock lock(mutex_); number < winner_) {
                winner_ = number;
                turrets_ = std::move(attempt.turrets);
            }
        }
    }

    template <typename Free>
    void attemptOnAllThreads(const Free& free, const auto& failed) {
        runWorkers(monitor_.threads(), monitor_, [&](int worker) {
            if (worker < attemptsAtOnce)
                attemptBefore(noAttempt, free, failed);
            else
                failed(std::numeric_limits<std::uint64_t>::max());
        });
    }

    template <typename Word>
    void attemptAndRefute(const FreeSquares& free) {
        const SparsePanel<Word> table(free);
        Refuter refuter(table);
        attemptOnAllThreads(SparseSquares(table), [&](std::uint64_t budget) {
            for (std::uint64_t turn = 0; turn < budget / nodesPerTurn; ++turn) {
                if (refuter.verdict() != Outcome::Stopped || monitor_.shouldStop() || isOver())
                    break;
                refuter.advance(nodesInTurn);
            }
            if (refuter.verdict() == Outcome::Impossible)
                impossible_ = true;
        });
    }

private:
    struct Attempt {
        Completer& all;
        int number;
        std::uint64_t nodesLeft;
        Random random;
        std::vector<Square> turrets{};

        bool isUseless() const {
            return all.impossible_ || all.winner_ < number || all.monitor_.shouldStop();
        }

        void skip(std::uint64_t draws) {
            for (std::uint64_t step = 0; draws > 0 && !isUseless(); draws -= step) {
                step = std::min(draws, drawsPerPoll);
                accelerated([&] { random.skip(step); });
            }
        }

        template <typename Free>
        Outcome from(const Free& free) {
            if (free.emptyRows() == 0)
                return Outcome::Proved;
            if (--nodesLeft == 0 || (nodesLeft % triesPerPoll == 0 && isUseless()))
                return Outcome::Stopped;
            return accelerated([&] {
                for (auto line = free.tightestLine(); !line.empty();) {
                    const auto& turret = line.take(random.below(line.size()));
                    const Outcome outcome = from(free.after(turret));
                    if (outcome == Outcome::Proved)
                        turrets.push_back(squareOf(turret));
                    if (outcome != Outcome::Impossible)
                        return outcome;
                }
                return Outcome::Impossible;
            });
        }
    };

    Monitor& monitor_;
    std::uint64_t seed_;
    std::atomic<int> next_ = 0;
    std::atomic<int> winner_ = noAttempt;
    std::atomic<bool> impossible_ = false;
    std::mutex mutex_;
    std::vector<Square> turrets_;
};

} // namespace

Outcome fill(Panel& panel, const FreeSquares& free, Monitor& monitor, std::uint64_t seed,
             int quickAttempts) {
    Completer completer(monitor, seed);
    const auto nothing = [](std::uint64_t) {};
    completer.attemptBefore(quickAttempts, free, nothing);
    if (completer.isOver())
        return completer.finish(panel);
    if (SparsePanel<std::uint16_t>::suits(free))
        completer.attemptAndRefute<std::uint16_t>(free);
    else if (SparsePanel<std::uint32_t>::suits(free))
        completer.attemptAndRefute<std::uint32_t>(free);
    else
        completer.attemptOnAllThreads(free, nothing);
    return completer.finish(panel);
}

Completion complete(const Panel& panel, const Control& control, std::uint64_t seed) {
    Monitor monitor(control);
    monitor.report({});
    const std::optional<FreeSquares> free = FreeSquares::of(panel);
    if (!free)
        return {Outcome::Impossible, std::nullopt};
    Panel filled = panel;
    const Outcome outcome = fill(filled, *free, monitor, seed);
    if (outcome != Outcome::Proved)
        return {outcome, std::nullopt};
    return {outcome, std::move(filled)};
}

} // namespace gridwright::turrets
