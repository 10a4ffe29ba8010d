#pragma once

#include "games/notation.h"
#include "games/play.h"
#include "games/turrets/turrets_result.h"
#include "games/verdict.h"

namespace gridwright::games {

Notation notationOf(const turrets::Panel& panel, Labels labels);

// games/any_play.h and games/any_result.h say what these do.
Verdict describePuzzle(const turrets::Panel& panel, Labels labels);
Verdict describePlay(const TurretsState& state, const std::optional<Par>& par, Labels labels);
Verdict describeResult(const TurretsResult& result, Labels labels);
std::optional<QString> shortfallOf(const TurretsResult& result);

/// As in "Place a queen at 2:3."
QString describeStep(const turrets::Panel& panel, Region step, Labels labels);
/// Says that the step puts the best result out of reach.
QString describeWrongStep(const turrets::Panel& panel, Region step, Labels labels);

/// As in "Rows 0 and 1 share a diagonal."
QString describeClash(const turrets::Panel& panel, const turrets::Clash& clash, Labels labels);
/// As in "1 3 - 2".
QString vectorOf(const turrets::Panel& panel);
QString nameOf(Symmetry symmetry);

} // namespace gridwright::games
