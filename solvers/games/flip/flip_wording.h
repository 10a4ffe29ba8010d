#pragma once

#include "games/flip/flip_result.h"
#include "games/notation.h"
#include "games/play.h"
#include "games/verdict.h"

namespace gridwright::games {

Notation notationOf(const flip::Picture& picture, Labels labels);

// games/any_play.h and games/any_result.h say what these do.
Verdict describePuzzle(const flip::Picture& picture, Labels labels);
Verdict describePlay(const FlipState& state, const std::optional<Par>& par, Labels labels);
Verdict describeResult(const FlipResult& result, Labels labels);
std::optional<QString> shortfallOf(const FlipResult& result);

/// As in "Place a queen at 2:3."
QString describeStep(const flip::Picture& picture, Region step, Labels labels);
/// Says that the step puts the best result out of reach.
QString describeWrongStep(const flip::Picture& picture, Region step, Labels labels);

} // namespace gridwright::games
