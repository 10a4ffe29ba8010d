#pragma once

#include "queens/round.h"

namespace gridwright::queens {

/// Whether tallyRow() can count this round's placements that leave exactly one row empty.
bool canTallyRows(const Problem& problem, const Assignment& assignment);

/// Counts, without visiting them, the placements whose only empty row is this one or its mirror
/// image.
void tallyRow(Worker& worker, int emptyRow);

} // namespace gridwright::queens
