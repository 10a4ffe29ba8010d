#pragma once

#include "games/activity.h"
#include "games/games.h"
#include "games/notation.h"
#include "games/verdict.h"

#include <gridwright/search.h>

#include <memory>

namespace gridwright::games {

/// A result carries its puzzle, and never changes once shared, so any thread may read it.
using ResultPtr = std::shared_ptr<const AnyResult>;

/// Null if there is no result, or it is another game's.
template <typename Result>
std::shared_ptr<const Result> resultAs(const ResultPtr& result) {
    const Result* own = std::get_if<Result>(result.get());
    return own ? std::shared_ptr<const Result>(result, own) : nullptr;
}

/// Results of any game. Two that meet in one call must be for the same puzzle.
namespace any {

AnyPuzzle puzzleOfResult(const AnyResult& result);
/// Whether no search could add to it.
bool isFinal(const AnyResult& result);
/// Whether a search would go on from where an earlier one stopped.
bool canContinue(const AnyResult& result);
/// 0 if there is nothing to play.
Choice choicesOf(const AnyResult& result);
/// Where the result has what an earlier one had at `choice`.
std::optional<Choice> findChoice(const AnyResult& result, const AnyResult& earlier, Choice choice);
/// All that either knows: the better answer, the higher bound and the longer list.
AnyResult merged(const AnyResult& known, const AnyResult& fresh);
/// Whether a file that holds `earlier` would gain by holding `result`.
bool addsTo(const AnyResult& result, const AnyResult& earlier);

/// Needs a choice.
AnySaved toSaved(const AnyResult& result, Choice choice);
/// A file's answer, and the choice that it was showing.
std::pair<AnyResult, Choice> restored(const AnyPuzzle& puzzle, const AnySaved& saved);

/// Searches on from what is known, if anything is. Each finding goes to `learn`, to be merged.
void search(const AnyPuzzle& puzzle, const ResultPtr& known, const Deadline& deadline,
            const std::function<void(AnyResult)>& learn, const ActivitySink& report);
/// What a search proves about an answer from a file, which stays as it was saved.
std::optional<AnyResult> recheck(const AnyResult& saved, const Deadline& deadline);

Verdict describeResult(const AnyResult& result, Labels labels);
/// Why it is not the whole of the contest's answer, if it is not.
std::optional<QString> shortfallOf(const AnyResult& result);

} // namespace any

} // namespace gridwright::games
