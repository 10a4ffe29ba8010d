#include "formats/queens/queens_form.h"
#include "formats/writer.h"

namespace gridwright::formats {

void FormOf<QueensGame>::appendInput(std::string& out, const QueensState& state) {
    appendNumber(out, state.puzzle.size.rows, '\n');
    appendNumber(out, state.puzzle.size.columns, '\n');
}

QStringList FormOf<QueensGame>::droppedByInput(const QueensState& state) {
    QStringList dropped;
    if (!state.puzzle.pinned.empty())
        dropped << Message::tr("The pinned squares");
    if (!state.puzzle.forbidden.empty())
        dropped << Message::tr("The forbidden squares");
    if (state.puzzle.independent)
        dropped << Message::tr("The rule that no queen attacks another");
    if (state.puzzle.unique)
        dropped << Message::tr("The choice of one placement from each symmetry class");
    return dropped;
}

void appendPlacement(std::string& out, std::span<const Square> queens) {
    static_assert(queens::maxSide <= 100, "a row or column has two digits at most");
    // Listings run to billions of queens, so the line is filled in place, without branches.
    const std::size_t start = out.size();
    out.resize(start + queens.size() * std::size("00:00") + 1);
    char* next = &out[start];
    const auto put = [&next](unsigned number, char after) {
        *next = static_cast<char>('0' + number / 10);
        next += number >= 10;
        *next++ = static_cast<char>('0' + number % 10);
        *next++ = after;
    };
    for (const Square queen : queens) {
        put(queen.row, ':');
        put(queen.column, ' ');
    }
    *next++ = '\n';
    out.resize(next - out.data());
}

OutputSize FormOf<QueensGame>::sizeOfAnswer(const QueensState& state, const Result& result) {
    const auto meanDigits = [](int side) { return 1 + std::max(0, side - 10) / double(side); };
    const BoardSize size = state.puzzle.size;
    const std::uint64_t lines = result.proved.isOver ? listLength(state.puzzle, result.proved.count)
                                                     : result.answers.size();
    const double line =
        result.answers.cost() * (meanDigits(size.rows) + meanDigits(size.columns) + 2) + 1;
    return {lines, line * static_cast<double>(lines)};
}

void FormOf<QueensGame>::writeAnswer(const QueensState& state, const Result& result,
                                     AnswerIndex /*answer*/, const std::stop_token& stop,
                                     const TextSink& sink) {
    constexpr std::size_t chunkBytes = 1 << 18;
    const std::uint64_t length = sizeOfAnswer(state, result).lines;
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
    if (result.answers.size() == length)
        placementsOf(result.answers, state.puzzle.size).forEach(append);
    else
        queens::list(state.puzzle, {.stop = stop}, append);
}

} // namespace gridwright::formats
