#pragma once

#include "formats/text/data_lines.h"

namespace gridwright::formats {

struct SizeNumber {
    int value = 0;
    qint64 line = 0;
};

/// The numbers in `5`, `4 x 6`, `M=4 N=6`, `6 columns, 4 rows` and the like, in lines that hold
/// nothing else. Two are put in the order rows, columns if labels tell which is which.
std::optional<std::vector<SizeNumber>> sizeNumbers(Lines lines);

/// Whether the line could be part of such a size.
bool isSizeLine(const Line& line);

} // namespace gridwright::formats
