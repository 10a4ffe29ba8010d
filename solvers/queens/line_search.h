#pragma once

#include "queens/round.h"

namespace gridwright::queens {

/// Does a worker's share of a round by choosing the occupied lines first, and the queens last.
void searchLines(Worker& worker);

} // namespace gridwright::queens
