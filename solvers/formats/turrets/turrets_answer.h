#pragma once

#include "formats/answer_output.h"

namespace gridwright::formats {

OutputSize sizeOfAnswer(const games::TurretsState& state, const games::TurretsResult& result);
void writeAnswer(const games::TurretsState& state, const games::TurretsResult& result,
                 games::Choice choice, const std::stop_token& stop, const TextSink& sink);

} // namespace gridwright::formats
