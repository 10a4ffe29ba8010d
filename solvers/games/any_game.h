#pragma once

#include "games/games.h"

namespace gridwright::games {

/// A result never changes once shared, so any thread may read it.
using ResultPtr = std::shared_ptr<const AnyResult>;

/// Null if there is no result, or it is another game's.
template <typename Result>
std::shared_ptr<const Result> resultAs(const ResultPtr& result) {
    const Result* own = std::get_if<Result>(result.get());
    return own ? std::shared_ptr<const Result>(result, own) : nullptr;
}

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

/// The puzzle that it carries.
AnyPuzzle puzzleOfResult(const AnyResult& result);
void search(const AnyPuzzle& puzzle, const ResultPtr& known, const Deadline& deadline,
            const SearchNews<AnyResult>& news);
/// What the results of looser puzzles say about this one. `known` may give null.
std::vector<AnyResult> inherited(const AnyPuzzle& puzzle,
                                 const std::function<ResultPtr(const AnyPuzzle&)>& known);
bool isFinal(const AnyResult& result);
bool canContinue(const AnyResult& result);
AnswerIndex answerCount(const AnyResult& result);
std::optional<AnswerIndex> findAnswer(const AnyResult& result, const AnyResult& earlier,
                                      AnswerIndex answer);
AnyResult merged(const AnyResult& known, const AnyResult& fresh);
bool addsTo(const AnyResult& result, const AnyResult& earlier);
AnySaved toSaved(const AnyResult& result, AnswerIndex answer);
std::pair<AnyResult, AnswerIndex> restored(const AnyPuzzle& puzzle, const AnySaved& saved);
std::optional<AnySaved> toOwn(const AnyResult& result, AnswerIndex answer);
std::pair<AnyResult, AnswerIndex> fromOwn(const AnyPuzzle& puzzle, const AnySaved& saved);
std::optional<AnyResult> recheck(const AnyResult& saved, const Deadline& deadline);

Verdict describePuzzle(const AnyPuzzle& puzzle, Labels labels);
Verdict describePlay(const AnyState& state, const std::optional<Par>& par, Labels labels);
Verdict describeResult(const AnyResult& result, Labels labels);
std::optional<QString> shortfallOf(const AnyResult& result);

// A game without proofs claims nothing, has an empty problem, and has no words for it.
std::optional<proofs::Claim> claimOf(const AnyResult& result);
proofs::Problem problemOf(const AnyState& state, std::optional<int> needed);
std::optional<AnyState> stateOf(const proofs::Claim& claim);
std::unique_ptr<proofs::Wording> describeProof(const proofs::Walkthrough& proof,
                                               const AnyState& state, Labels labels);

} // namespace any

} // namespace gridwright::games
