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

} // namespace gridwright::formats
