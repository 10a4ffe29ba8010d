#pragma once

#include "games/notation.h"
#include "games/play.h"
#include "games/queens/queens_result.h"
#include "games/verdict.h"

namespace gridwright::games {

Notation notationOf(const queens::Puzzle& puzzle, Labels labels);

// games/any_play.h and games/any_result.h say what these do.
Verdict describePuzzle(const queens::Puzzle& puzzle, Labels labels);
Verdict describePlay(const QueensState& state, const std::optional<Par>& par, Labels labels);
Verdict describeResult(const QueensResult& result, Labels labels);
std::optional<QString> shortfallOf(const QueensResult& result);

/// As in "Place a queen at 2:3."
QString describeStep(const queens::Puzzle& puzzle, Region step, Labels labels);
/// Says that the step puts the best result out of reach.
QString describeWrongStep(const queens::Puzzle& puzzle, Region step, Labels labels);

} // namespace gridwright::games
