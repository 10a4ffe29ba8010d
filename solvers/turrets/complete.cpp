#include "turrets/complete.h"

namespace gridwright::turrets {

namespace {
constexpr std::uint64_t firstBudget = 512;
constexpr std::uint64_t triesPerPoll = 512;
} // namespace

Outcome Completer::fill(Panel& panel, const FreeSquares& free) {
    for (std::uint64_t budget = firstBudget; !monitor_.shouldStop(); budget *= 2) {
        nodesLeft_ = budget;
        if (const Outcome outcome = attempt(panel, free); outcome != Outcome::Stopped)
            return outcome;
    }
    return Outcome::Stopped;
}

Outcome Completer::attempt(Panel& panel, const FreeSquares& free) {
    if (free.emptyRows() == 0)
        return Outcome::Proved;
    if (--nodesLeft_ == 0 || (nodesLeft_ % triesPerPoll == 0 && monitor_.shouldStop()))
        return Outcome::Stopped;
    for (Line line = free.tightestLine(); !line.empty();) {
        const Square turret = line.take(random_.below(line.size()));
        const Outcome outcome = attempt(panel, free.after(turret));
        if (outcome == Outcome::Proved)
            panel.place(turret);
        if (outcome != Outcome::Impossible)
            return outcome;
    }
    return Outcome::Impossible;
}

Completion complete(const Panel& panel, const Control& control, std::uint64_t seed) {
    Monitor monitor(control);
    monitor.report({});
    const std::optional<FreeSquares> free = FreeSquares::of(panel);
    if (!free)
        return {Outcome::Impossible, std::nullopt};
    Panel filled = panel;
    const Outcome outcome = Completer(monitor, seed).fill(filled, *free);
    if (outcome != Outcome::Proved)
        return {outcome, std::nullopt};
    return {outcome, std::move(filled)};
}

} // namespace gridwright::turrets
