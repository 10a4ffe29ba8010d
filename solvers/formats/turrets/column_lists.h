#pragma once

#include "formats/turrets/turrets_form.h"

/// Panels as lists of columns, with no side before them.
namespace gridwright::formats {

/// A list on each line, in each pair of brackets, or down the page.
PanelsReading readLists(Lines lines);

bool isBracketed(Lines lines);
bool isClosingLine(const Line& line);
/// The note for a guess that columns start at 1.
QString countedFromOne();

} // namespace gridwright::formats
