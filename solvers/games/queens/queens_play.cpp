#include "games/play.h"
#include "games/queens/queens_game.h"

namespace gridwright::games {

queens::Puzzle QueensGame::puzzleOf(const QueensState& state) {
    return state.puzzle;
}

std::vector<Square> queensOf(const QueensState& state) {
    std::vector<Square> all = state.puzzle.pinned;
    all.insert(all.end(), state.played.begin(), state.played.end());
    return all;
}

bool isOpen(const queens::Puzzle& puzzle, Square square) {
    return !contains(puzzle.pinned, square) && !contains(puzzle.forbidden, square);
}

std::vector<std::pair<Square, Square>> attackingPairs(const queens::Puzzle& puzzle,
                                                      std::span<const Square> placed) {
    std::vector<std::pair<Square, Square>> pairs;
    if (!puzzle.independent)
        return pairs;
    for (const Square a : placed)
        for (const Square b : placed)
            if (a < b && sees(a, b))
                pairs.emplace_back(a, b);
    return pairs;
}

QueensState QueensGame::withStep(QueensState state, Region step) {
    if (isOpen(state.puzzle, step.corner) && !contains(state.played, step.corner)) {
        state.played.push_back(step.corner);
        std::erase(state.marks, step.corner);
    }
    return state;
}

QueensState QueensGame::withMark(QueensState state, Region mark) {
    if (isOpen(state.puzzle, mark.corner) && !contains(state.played, mark.corner) &&
        !contains(state.marks, mark.corner))
        state.marks.push_back(mark.corner);
    return state;
}

Phase QueensGame::phaseOf(const QueensState& state, const std::optional<Par>& par) {
    const queens::Puzzle& puzzle = state.puzzle;
    if ((par && par->outcome == Outcome::Impossible) ||
        queens::uncovered(puzzle.size, puzzle.pinned).empty())
        return Phase::Unplayable;
    const std::vector<Square> all = queensOf(state);
    if (!attackingPairs(puzzle, all).empty())
        return Phase::Clashing;
    if (!queens::uncovered(puzzle.size, all).empty())
        return Phase::Playing;
    return finishedPhase(static_cast<int>(all.size()), par);
}

Par QueensGame::findPar(const queens::Puzzle& puzzle, const Deadline& deadline) {
    const queens::Result result = queens::solve(puzzle, queens::Goal::One, deadline.control());
    Par par{result.outcome, result.lowerBound};
    if (!result.best.empty())
        par.best = static_cast<int>(result.best.size());
    return par;
}

Probe QueensGame::probe(const QueensState& state, const Par& par, const Deadline& deadline) {
    queens::Puzzle position = withWorkGiven(state).puzzle;
    position.unique = false;
    const int aim = par.best.value_or(position.size.rows * position.size.columns);
    queens::Result found = searchWithin(aim, deadline.control(), [&](const Control& limited) {
        return queens::solve(position, queens::Goal::One, limited);
    });
    if (found.outcome == Outcome::Impossible || found.lowerBound > aim)
        return {Probe::Reach::No};
    const bool reaches = !found.best.empty() && std::ssize(found.best) <= aim;
    std::erase_if(found.best, [&](Square queen) { return contains(position.pinned, queen); });
    return {reaches ? Probe::Reach::Yes : Probe::Reach::Unknown, regionsOf(found.best)};
}

} // namespace gridwright::games
