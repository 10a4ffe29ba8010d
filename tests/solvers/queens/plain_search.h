#pragma once

#include <gridwright/queens.h>

#include <vector>

/// Slow searches that are easy to believe, and share no code with the library's.
namespace plain {

using gridwright::queens::Placement;
using gridwright::queens::Puzzle;

/// Tries every set of so many squares.
std::vector<Placement> bruteForce(const Puzzle& puzzle, int queens);

/// The least placements, by covering the first bare square in every way. None if it is impossible.
std::vector<Placement> leastPlacements(const Puzzle& puzzle);

/// Those that no symmetry of the puzzle makes smaller.
std::vector<Placement> leastOfEachClass(const Puzzle& puzzle, const std::vector<Placement>& all);

} // namespace plain
