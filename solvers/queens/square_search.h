#pragma once

#include "queens/round.h"

namespace gridwright::queens {

/// Does a worker's share of a round by covering the board square by square.
void searchSquares(Worker& worker);

} // namespace gridwright::queens
