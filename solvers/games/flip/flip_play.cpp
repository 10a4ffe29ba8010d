#include "games/flip/flip_game.h"
#include "games/play.h"

namespace gridwright::games {

flip::Picture FlipPuzzle::start() const {
    return withMoves(flip::Picture(picture.side()), given);
}

flip::Picture FlipPuzzle::toMake() const {
    return withMoves(picture, given);
}

FlipPuzzle FlipGame::puzzleOf(const FlipState& state) {
    return {state.picture, state.given};
}

flip::Picture remainingOf(const FlipState& state) {
    return withMoves(state.toMake(), state.played);
}

FlipState FlipGame::withStep(FlipState state, Region step) {
    const flip::Move move{step.corner, step.side};
    if (std::ssize(state.played) < maxSteps) {
        state.played.push_back(move);
        std::erase(state.marks, move);
    }
    return state;
}

FlipState FlipGame::withMark(FlipState state, Region mark) {
    const flip::Move move{mark.corner, mark.side};
    if (std::ssize(state.marks) < maxSteps && !contains(state.marks, move))
        state.marks.push_back(move);
    return state;
}

Phase FlipGame::phaseOf(const FlipState& state, const std::optional<Par>& par) {
    if (blackCells(state.toMake()) == 0)
        return Phase::Unplayable;
    if (blackCells(remainingOf(state)) > 0)
        return Phase::Playing;
    return finishedPhase(static_cast<int>(state.played.size()), par);
}

Par FlipGame::findPar(const FlipPuzzle& puzzle, const Deadline& deadline) {
    const flip::Result result = flip::solve(puzzle.toMake(), deadline.control());
    return {result.outcome, result.lowerBound, static_cast<int>(result.moves.size())};
}

Probe FlipGame::probe(const FlipState& state, const Par& par, const Deadline& deadline) {
    const int spare = par.best.value_or(maxSteps) - static_cast<int>(state.played.size());
    const flip::Result rest = searchWithin(spare, deadline.control(), [&](const Control& limited) {
        return flip::solve(remainingOf(state), limited);
    });
    if (rest.lowerBound > spare)
        return {Probe::Reach::No};
    return {std::ssize(rest.moves) <= spare ? Probe::Reach::Yes : Probe::Reach::Unknown,
            regionsOf(rest.moves)};
}

} // namespace gridwright::games
