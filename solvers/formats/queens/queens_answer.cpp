#include "formats/queens/queens_answer.h"

#include "formats/writer.h"

namespace gridwright::formats {

OutputSize sizeOfAnswer(const QueensState& /*state*/, const QueensResult& result) {
    const auto meanDigits = [](int side) { return 1 + std::max(0, side - 10) / double(side); };
    const BoardSize size = result.puzzle.size;
    const double line =
        result.queenCount() * (meanDigits(size.rows) + meanDigits(size.columns) + 2) + 1;
    return {result.wholeLength(), line * static_cast<double>(result.wholeLength())};
}

void writeAnswer(const QueensState& /*state*/, const QueensResult& result, Choice /*choice*/,
                 const std::stop_token& stop, const TextSink& sink) {
    constexpr std::size_t chunkBytes = 1 << 18;
    const std::uint64_t length = result.wholeLength();
    std::string chunk;
    std::uint64_t written = 0;
    const auto append = [&](std::span<const Square> placement) {
        appendPlacement(chunk, placement);
        if (++written == length || chunk.size() >= chunkBytes) {
            sink(chunk, static_cast<double>(written) / static_cast<double>(length));
            chunk.clear();
        }
        return !stop.stop_requested();
    };
    if (choicesOf(result) == length)
        result.found.placements.forEach(append);
    else
        queens::list(result.puzzle, {.stop = stop}, append);
}

} // namespace gridwright::formats
