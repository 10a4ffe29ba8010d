// Rounds the fractional answer a part at a time: finds the shares, makes the moves with the largest
// ones, and starts again on the odd points that are left. The greedy method finishes each stage, so
// there is always a whole answer, and the shortest is kept. Nothing is proved here.

#include "flip/heuristics.h"

namespace gridwright::flip {

namespace {

/// A stage makes about a fifth of the moves that are still needed.
constexpr int stageDivisor = 5;
constexpr int noBudget = maxSide * maxSide;

/// Moves with large shares and no corner in common. None if the shares could not be found.
Moves surestMoves(const Lattice& lattice, const Parities& odd, Monitor& monitor) {
    Subproblem part = subproblemOf(lattice, odd, odd, 1);
    SearchNode& position = part.root.position;
    Relaxation relaxation(position.moveCount(), monitor);
    const auto verdict =
        relaxation.tighten(position, part.root.weights, noBudget, Relaxation::Start::Cold);
    if (verdict != Relaxation::Verdict::Unknown || monitor.stopped())
        return {};

    const auto open = position.open();
    std::vector<MoveId> ranked(
        std::min<std::size_t>(open.size(), 1 + quarterBound(odd) / stageDivisor));
    std::partial_sort_copy(
        open.begin(), open.end(), ranked.begin(), ranked.end(),
        [&](MoveId a, MoveId b) { return relaxation.share(a) > relaxation.share(b); });

    Moves chosen;
    Parities used(odd.size());
    for (const MoveId move : ranked) {
        if (oddCount(used, part.moves[move]) == 0) {
            toggle(used, part.moves[move]);
            chosen.push_back(part.moves[move]);
        }
    }
    return chosen;
}

} // namespace

Moves dive(const Lattice& lattice, Parities odd, Monitor& monitor) {
    Moves best = greedyMoves(lattice, odd);
    Moves made;
    while (std::ssize(made) + quarterBound(odd) < std::ssize(best)) {
        const Moves stage = surestMoves(lattice, odd, monitor);
        if (stage.empty())
            break;
        for (const Corners& move : stage) {
            toggle(odd, move);
            made.push_back(move);
        }
        Moves finished = greedyMoves(lattice, odd);
        for (const Corners& move : made)
            toggle(finished, move);
        if (finished.size() < best.size())
            best = std::move(finished);
    }
    return best;
}

} // namespace gridwright::flip
