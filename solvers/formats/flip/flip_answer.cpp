#include "formats/flip/flip_answer.h"

#include "formats/writer.h"

namespace gridwright::formats {

OutputSize sizeOfAnswer(const FlipState& /*state*/, const FlipResult& result) {
    const auto lines = static_cast<std::uint64_t>(result.length()) + 1;
    return {lines, static_cast<double>(lines * std::size("00 00 00"))};
}

void writeAnswer(const FlipState& /*state*/, const FlipResult& result, Choice /*choice*/,
                 const std::stop_token& /*stop*/, const TextSink& sink) {
    std::string text;
    appendMoves(text, result.moves);
    sink(text, 1);
}

} // namespace gridwright::formats
