// What a search knows of a plain board holds under any pins and forbidden squares: its bound, and
// that every placement of so many queens is in its list.

#include "queens/round.h"

namespace gridwright::queens {

namespace {

/// Runs the puzzle's round on the plain board's list instead of a search.
SavedSearch filterRound(const SavedSearch& plain, const Puzzle& puzzle, const Problem& problem,
                        const Filter& filter) {
    const int queens = plain.round.queens;
    const Control control{.threads = 1};
    constexpr std::size_t anyBytes = std::numeric_limits<std::size_t>::max();
    Monitor monitor(control);
    SearchState state(puzzle, Goal::List, monitor, {});
    state.raiseLowerBound(queens);
    state.open({.queens = queens}, Collector(queens, anyBytes), std::nullopt);
    const SymmetryGroup group(problem);
    Round round(problem, group, {.freeQueens = queens, .filter = &filter, .unique = puzzle.unique},
                monitor, state, [] {});
    Worker worker(round);
    worker.claim();
    Placement placement;
    for (std::size_t start = 0; start < plain.list.size(); start += queens) {
        unpack(std::span(plain.list).subspan(start, queens), placement);
        for (Square& queen : placement)
            queen = problem.turned(queen);
        worker.found(placement, filter.group().all());
    }
    worker.flush();
    state.close();
    return state.saved(anyBytes);
}

} // namespace

Checkpoint narrowed(const Checkpoint& ofPlainBoard, const Puzzle& puzzle) {
    const Problem problem(puzzle);
    Puzzle plainPuzzle = problem.plainPuzzle();
    for (const bool unique : {false, true}) {
        plainPuzzle.unique = unique;
        const auto decoded = decode({plainPuzzle, Goal::List}, ofPlainBoard);
        const auto* plain = std::get_if<SavedSearch>(&decoded);
        if (!plain || problem.hopeless)
            continue;
        const Filter filter(problem);
        const RoundState& round = plain->round;
        const bool holdsAll = round.finished && round.counts.total > 0 && plain->listEnd.empty() &&
                              !Family::exists(filter.plain(), round.queens) &&
                              !Family::exists(problem, round.queens - problem.pinCount());
        return encode({puzzle, Goal::List},
                      holdsAll ? filterRound(*plain, puzzle, problem, filter)
                               : SavedSearch{plain->lowerBound, filter.leastObeying(plain->best)});
    }
    return {};
}

} // namespace gridwright::queens
