#pragma once

#include "formats/contest_output.h"
#include "formats/text/data_lines.h"
#include "formats/text/output_words.h"
#include "formats/turrets/panel_stream.h"

#include <string>

namespace gridwright::formats {

bool looksLikeOutput(const TurretsState& open, Lines start, bool isShown);
void judgeOutput(const TurretsState& input, OutputWords& output, const Terms& terms,
                 Judgement& judgement);
/// The same for an input of any length.
void judgeOutput(PanelStream input, OutputWords& output, const Terms& terms, Judgement& judgement);
inline PanelStream inputOf(TurretsGame /*game*/, const ByteSource& source) {
    return PanelStream(source);
}
/// Returns false if the search was stopped.
bool appendOutput(std::string& out, const TurretsState& input, const Control& control);

} // namespace gridwright::formats
