#pragma once

#include "formats/text/data_lines.h"
#include "formats/turrets/turrets_form.h"

/// The texts that give panels, apart from the contest form.
namespace gridwright::formats {

// Panels as lists of columns, with no side before them.

/// A list on each line, in each pair of brackets, or down the page.
PanelsReading readLists(Lines lines);

bool isBracketed(Lines lines);
bool isClosingLine(const Line& line);
/// The note for a guess that columns start at 1.
QString countedFromOne();

// The ways that chess players write a panel.

/// Forsyth-Edwards notation, a position on each line.
bool isFen(const Line& line);
PanelsReading readFen(Lines lines);

/// Squares such as `a3` or `Qb6`, whose ranks count from the bottom.
bool isChessList(const Line& line);
PanelsReading readChessList(Lines lines);

/// Whether the line has a Q or the like among other cells.
bool drawsTurret(const Line& line);
PanelsReading readDrawnBoards(Lines lines);

// The ways that other programs print a panel. Each is rewritten into a form that we read, and is
// tried only when the text as written gives no panel that keeps the rules.

struct Rewriting {
    std::vector<Line> lines;
    QString note; ///< Tells the user of the guess.
};

/// Likeliest first.
std::vector<Rewriting> rewritingsOf(Lines lines);

/// Throws FileError if the text is pairs of row and column that leave a row out.
void refuseUnsizedPairs(Lines lines);

} // namespace gridwright::formats
