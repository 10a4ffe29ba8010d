#pragma once

#include "games/games.h"
#include "games/notation.h"
#include "games/play.h"
#include "games/verdict.h"

/// Play, for a state of any game. Each function passes it to the overload of that game, so one that
/// is missing is a compile error.
namespace gridwright::games::any {

/// The part of a state on which its answer depends.
AnyPuzzle puzzleOf(const AnyState& state);
/// The puzzle alone, with nothing played.
AnyState stateOf(const AnyPuzzle& puzzle);
/// Whether the states differ only in what is being looked at.
bool sameWork(const AnyState& a, const AnyState& b);
/// The state turned to the part that most needs a look, for a file that does not say.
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

Par findPar(const AnyPuzzle& puzzle, const Deadline& deadline);
/// `par` is empty while it is being sought.
Phase phaseOf(const AnyState& state, const std::optional<Par>& par);

/// What can be said of a puzzle without a search.
Verdict describePuzzle(const AnyPuzzle& puzzle, Labels labels);
Verdict describePlay(const AnyState& state, const std::optional<Par>& par, Labels labels);

} // namespace gridwright::games::any
