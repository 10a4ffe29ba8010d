#pragma once

#include "games/games.h"

namespace gridwright::games {

/// For a value of any game. Those with no comment call their namesake in game.h.
namespace any {

AnyPuzzle puzzleOf(const AnyState& state);
/// The puzzle alone, with nothing played.
AnyState stateOf(const AnyPuzzle& puzzle);
bool sameWork(const AnyState& a, const AnyState& b);
AnyState firstView(const AnyState& state);

bool hasStep(const AnyState& state, Region step);
/// Makes the step, or takes it back if it is made. Unchanged if the rules do not allow it.
AnyState toggleStep(const AnyState& state, Region step);
/// The player's piece at `from` goes to `to`. Unchanged if there is none, or it cannot go there.
AnyState moveStep(const AnyState& state, Square from, Square to);
/// Pencils in those of the marks that are allowed, or rubs them out if the first is there.
AnyState toggleMarks(const AnyState& state, const std::vector<Region>& marks);
/// With no steps and no marks.
AnyState restarted(const AnyState& state);
Work workOf(const AnyState& state);
/// With this work in place of the player's.
AnyState withWork(const AnyState& state, const Work& work);
Par findPar(const AnyPuzzle& puzzle, const Deadline& deadline);
Phase phaseOf(const AnyState& state, const std::optional<Par>& par);

void search(const AnyPuzzle& puzzle, const Search& search);
/// What the results of looser puzzles say about this one.
Result inherited(const AnyPuzzle& puzzle, const std::function<Result(const AnyPuzzle&)>& known);

Verdict describePuzzle(const AnyPuzzle& puzzle, Labels labels);
Verdict describePlay(const AnyState& state, const std::optional<Par>& par, Labels labels);
Verdict describeResult(const AnyPuzzle& puzzle, const Result& result, Labels labels);
QString describeStep(const AnyPuzzle& puzzle, Region step, Labels labels);
std::optional<QString> shortfallOf(const AnyPuzzle& puzzle, const Result& result);

// A game without proofs claims nothing, has an empty problem, and has no words for it.
std::optional<proofs::Claim> claimOf(const AnyPuzzle& puzzle, const Result& result);
proofs::Problem problemOf(const AnyState& state, std::optional<int> needed);
std::optional<AnyState> stateOf(const proofs::Claim& claim);
std::unique_ptr<proofs::Wording> describeProof(const proofs::Walkthrough& proof,
                                               const AnyState& state, Labels labels);

} // namespace any

} // namespace gridwright::games
