// A depth-first search on the tightest line, in random order. An unlucky early choice can cost such
// a search hours, so each attempt has a budget of nodes and the next starts afresh with twice as
// many. An attempt that ends within its budget has tried everything. A sparse panel that outlasts
// the first few goes to a stronger search, which needs a table.

#include "turrets/complete.h"

#include "turrets/sparse_search.h"

namespace gridwright::turrets {

namespace {

constexpr std::uint64_t firstBudget = 512;
constexpr std::uint64_t lastQuickBudget = 2048;
constexpr std::uint64_t triesPerPoll = 512;

struct Attempt {
    Panel& panel;
    Monitor& monitor;
    Random& random;
    std::uint64_t nodesLeft;

    Outcome from(const FreeSquares& free) {
        if (free.emptyRows() == 0)
            return Outcome::Proved;
        if (--nodesLeft == 0 || (nodesLeft % triesPerPoll == 0 && monitor.shouldStop()))
            return Outcome::Stopped;
        for (Line line = free.tightestLine(); !line.empty();) {
            const Square turret = line.take(random.below(line.size()));
            const Outcome outcome = from(free.after(turret));
            if (outcome == Outcome::Proved)
                panel.place(turret);
            if (outcome != Outcome::Impossible)
                return outcome;
        }
        return Outcome::Impossible;
    }
};

} // namespace

bool visitAll(const FreeSquares& free, Monitor& monitor, const FillingVisitor& visit,
              Random* restarts) {
    const int longest = free.longestLine();
    return longest <= 16   ? SparseSearch<std::uint16_t>(free).visitAll(monitor, visit, restarts)
           : longest <= 32 ? SparseSearch<std::uint32_t>(free).visitAll(monitor, visit, restarts)
                           : SparseSearch<std::uint64_t>(free).visitAll(monitor, visit, restarts);
}

Outcome fill(Panel& panel, const FreeSquares& free, Monitor& monitor, std::uint64_t seed) {
    Random random(seed);
    for (std::uint64_t budget = firstBudget; !monitor.shouldStop(); budget *= 2) {
        if (const Outcome outcome = Attempt{panel, monitor, random, budget}.from(free);
            outcome != Outcome::Stopped)
            return outcome;
        if (budget == lastQuickBudget && free.longestLine() <= longestSparseLine) {
            Outcome outcome = Outcome::Stopped;
            const auto keep = [&](const Filling& filling) {
                free.place(filling, panel);
                outcome = Outcome::Proved;
                return false;
            };
            return visitAll(free, monitor, keep, &random) ? Outcome::Impossible : outcome;
        }
    }
    return Outcome::Stopped;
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
