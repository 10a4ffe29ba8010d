#pragma once

#include "queens/solver.h"

#include <string>
#include <vector>

namespace gridwright::queens {

using PlacementList = std::vector<Placement>;

inline constexpr std::array allMethods{Method::ByLines, Method::ByCycle, Method::BySquares,
                                       Method::ByFrames};

/// Appends to the list, and always wants more.
Visitor appendTo(PlacementList& placements);
PlacementList contentsOf(const Placements& placements);

/// Pins and forbidden squares at random, sometimes laid out so that a symmetry keeps them.
Puzzle randomPuzzle(Random& random, BoardSize largest);

/// Names a puzzle in a failure message.
std::string describe(const Puzzle& puzzle);

} // namespace gridwright::queens
