#pragma once

#include "formats/text/line_reader.h"

#include <span>

namespace gridwright::formats {

/// Tokens close up over blanks, so a drawing whose empty cells are spaces or a spreadsheet's
/// empty cells would shrink. If these lines, blank ones included, are such a drawing, this writes
/// a symbol into each empty cell and returns a note that says so.
std::optional<QString> fillBlankCells(std::span<Line> lines);

/// The same for the rows of a pattern of the game of Life, where O is black and rows may end early.
std::optional<QString> fillLifePattern(std::span<Line> lines);

} // namespace gridwright::formats
