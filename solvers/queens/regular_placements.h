#pragma once

#include <gridwright/queens.h>

namespace gridwright::queens {

/// Looks briefly for a placement of so many queens that has the structure of the best ones known on
/// large boards. Gives an empty one if it finds none, if the puzzle has pins or forbidden squares,
/// or once `shouldStop` says so. The same question gives the same answer.
Placement placeRegularly(const Puzzle& puzzle, int queens, const std::function<bool()>& shouldStop);

} // namespace gridwright::queens
