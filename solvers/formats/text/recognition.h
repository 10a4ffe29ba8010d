#pragma once

#include "formats/reader.h"
#include "formats/text/data_lines.h"

namespace gridwright::formats {

/// Reads the lines, of which there is at least one, as the puzzle that they look like.
Reading readAnyText(Lines lines, const ReadOptions& options);

} // namespace gridwright::formats
