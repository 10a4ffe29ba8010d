#pragma once

#include "formats/contest_output.h"
#include "formats/text/data_lines.h"
#include "formats/text/output_words.h"

#include <string>

namespace gridwright::formats {

bool looksLikeOutput(const FlipState& open, Lines start, bool isShown);
void judgeOutput(const FlipState& input, OutputWords& output, const Terms& terms,
                 Judgement& judgement);
/// Returns false if the search was stopped.
bool appendOutput(std::string& out, const FlipState& input, const Control& control);

} // namespace gridwright::formats
