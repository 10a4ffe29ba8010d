#include "format/message.h"
#include "format/writer.h"

#include <array>
#include <charconv>

namespace gridwright::format {

namespace {

void appendNumber(std::string& out, qint64 number, char after) {
    std::array<char, 24> digits{};
    char* end = std::to_chars(digits.data(), &digits.back(), number).ptr;
    *end++ = after;
    out.append(digits.data(), end);
}

void appendInput(std::string& out, const FlipSheet& sheet) {
    const int side = sheet.picture.side();
    appendNumber(out, side, '\n');
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column)
            out += sheet.picture.isBlack({row, column}) ? '#' : '.';
        out += '\n';
    }
}

void appendInput(std::string& out, const TurretsSheet& sheet) {
    for (const turrets::Panel& panel : sheet.panels)
        appendPanel(out, panel);
    out += "0\n";
}

void appendInput(std::string& out, const QueensSheet& sheet) {
    appendNumber(out, sheet.puzzle.size.rows, '\n');
    appendNumber(out, sheet.puzzle.size.columns, '\n');
}

} // namespace

QByteArray toContestText(const Sheet& sheet) {
    std::string out;
    std::visit([&](const auto& puzzle) { appendInput(out, puzzle); }, sheet);
    return QByteArray::fromStdString(out);
}

QStringList droppedByContestText(const PuzzleFile& file) {
    QStringList dropped;
    if (const auto* queens = std::get_if<QueensSheet>(&file.sheet)) {
        if (!queens->puzzle.pinned.empty())
            dropped << Message::tr("the pinned squares");
        if (!queens->puzzle.forbidden.empty())
            dropped << Message::tr("the forbidden squares");
        if (queens->puzzle.independent)
            dropped << Message::tr("the rule that no queen attacks another");
        if (queens->puzzle.unique)
            dropped << Message::tr("the choice of one placement from each symmetry class");
    }
    if (std::visit([](const auto& sheet) { return !sheet.played.empty(); }, file.sheet))
        dropped << Message::tr("the steps that you have played");
    if (file.answer)
        dropped << Message::tr("the answer");
    if (!file.puzzleId.isEmpty())
        dropped << Message::tr("the puzzle's ID");
    return dropped;
}

void appendMoves(std::string& out, std::span<const flip::Move> moves) {
    appendNumber(out, std::ssize(moves), '\n');
    for (const flip::Move& move : moves) {
        appendNumber(out, move.corner.row + 1, ' ');
        appendNumber(out, move.corner.column + 1, ' ');
        appendNumber(out, move.side, '\n');
    }
}

void appendImages(std::string& out, const turrets::Panel& panel) {
    static_assert(turrets::maxSide <= 100, "a column has two digits at most");
    constexpr int width = 3;
    const int side = panel.side();
    const std::vector<Square> turrets = panel.turrets();
    for (const Symmetry symmetry : allSymmetries) {
        const std::size_t start = out.size();
        for (int row = 0; row < side; ++row)
            out += "  -";
        for (const Square turret : turrets) {
            const Square moved = transformed(turret, symmetry, {side, side});
            char* field = &out[start + width * moved.row];
            field[1] = moved.column < 10 ? ' ' : static_cast<char>('0' + moved.column / 10);
            field[2] = static_cast<char>('0' + moved.column % 10);
        }
        out += '\n';
    }
    out += '\n';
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

void appendPanel(std::string& out, const turrets::Panel& panel) {
    appendNumber(out, panel.side(), ' ');
    for (int row = 0; row < panel.side(); ++row) {
        if (const std::optional<int> column = panel.column(row))
            appendNumber(out, *column, ' ');
        else
            out += "- ";
    }
    out.back() = '\n';
}

} // namespace gridwright::format
