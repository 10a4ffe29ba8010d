#pragma once

#include "formats/answer_output.h"

namespace gridwright::formats {

OutputSize sizeOfAnswer(const games::FlipState& state, const games::FlipResult& result);
void writeAnswer(const games::FlipState& state, const games::FlipResult& result,
                 games::Choice choice, const std::stop_token& stop, const TextSink& sink);

} // namespace gridwright::formats
