#pragma once

#include "formats/text/data_lines.h"

/// The ways that other programs print a panel. Each is rewritten into a form that we read, and is
/// tried only when the text as written gives no panel that keeps the rules.
namespace gridwright::formats {

struct Rewriting {
    std::vector<Line> lines;
    QString note; ///< Tells the user of the guess.
};

/// Likeliest first.
std::vector<Rewriting> rewritingsOf(Lines lines);

/// Throws FileError if the text is pairs of row and column that leave a row out.
void refuseUnsizedPairs(Lines lines);

} // namespace gridwright::formats
