#pragma once

#include "queens/lines.h"

#include <vector>

namespace gridwright::queens {

/// Whether the lines, of which the first is one, read the same from the last.
bool isMirrored(Mask lines);

/// Such sets of empty rows that so many queens could leave, the most promising first.
std::vector<Mask> mirroredRowSets(int rows, int queens);

} // namespace gridwright::queens
