#pragma once

#include "formats/answer_output.h"

namespace gridwright::formats {

OutputSize sizeOfAnswer(const games::QueensState& state, const games::QueensResult& result);
void writeAnswer(const games::QueensState& state, const games::QueensResult& result,
                 games::Choice choice, const std::stop_token& stop, const TextSink& sink);

} // namespace gridwright::formats
