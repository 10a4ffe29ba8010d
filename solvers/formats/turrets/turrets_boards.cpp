#include "formats/text/grid.h"
#include "formats/turrets/panel_texts.h"

#include <QRegularExpression>

#include <map>

namespace gridwright::formats {

using turrets::Panel;

namespace {

bool isFen(const Line& line) {
    static const QRegularExpression position("^(?i)[0-9pnbrqk]+(/[0-9pnbrqk]+)+$");
    return line.tokens.front().contains(u'/') && line.tokens.front().toString().contains(position);
}

Panel panelOfFen(const Line& line) {
    static const QRegularExpression piece("[0-9]+|.");
    if (!isFen(line))
        throw FileError(Message::tr("%1 is not a position").arg(quoted(line.text)), line.number);
    const QStringList ranks = line.tokens.front().toString().split(u'/');
    Panel panel = panelOfSide(ranks.size(), line.number);
    for (int row = 0; row < panel.side(); ++row) {
        qint64 width = 0;
        for (const QRegularExpressionMatch& match : piece.globalMatch(ranks[row])) {
            const std::optional<int> gap = integerOf(match.capturedView());
            if (!gap && match.captured().toUpper() != u"Q")
                throw FileError(Message::tr("%1 is not a queen").arg(quoted(match.captured())),
                                line.number);
            if (!gap && width < panel.side())
                addTurret(panel, {row, static_cast<int>(width)}, line.number);
            width += gap.value_or(1);
        }
        if (width != panel.side())
            throw FileError(Message::tr("row %1 has %n square(s), not %2", nullptr, width)
                                .arg(row)
                                .arg(panel.side()),
                            line.number);
    }
    return panel;
}

/// Its rank as the row, from 1, and its file as the column, from 0.
std::optional<Square> chessSquareOf(QStringView token) {
    static const QRegularExpression square(
        QStringLiteral("^[%1]?([a-zA-Z])0*([1-9][0-9]*)$").arg(symbols::piece));
    const QRegularExpressionMatch match = square.match(token.toString());
    if (!match.hasMatch())
        return std::nullopt;
    return Square{*integerOf(match.capturedView(2)),
                  match.captured(1)[0].toLower().unicode() - u'a'};
}

bool isChessList(const Line& line) {
    return std::ranges::all_of(line.tokens,
                               [](auto token) { return chessSquareOf(token).has_value(); });
}

/// Whether the symbol is on every square of one colour that has no turret, and on no other.
bool shadesChequers(const Grid& grid, QChar symbol) {
    const auto shades = [&](int colour) {
        for (int row = 0; row < std::ssize(grid.rows); ++row)
            for (int column = 0; column < std::ssize(grid.rows); ++column)
                if (const QChar cell = grid.rows[row].cells[column];
                    !isPieceSymbol(cell) && (cell == symbol) != ((row + column) % 2 == colour))
                    return false;
        return true;
    };
    return shades(0) || shades(1);
}

/// The lines of the first board, if more follow: each board after its own side, or all of one size
/// with a turret in each row.
Lines firstBoardOf(Lines lines) {
    const std::size_t side = std::max(0, integerOf(lines[0].text).value_or(0));
    if (side > 0 && side + 1 < lines.size() && integerOf(lines[side + 1].text) &&
        lines[side + 1].text.size() < 4)
        return lines.first(side + 1);
    const std::size_t width = cellsOf(lines[0]).size();
    const auto isRow = [&](const Line& line) {
        return std::cmp_equal(cellsOf(line).size(), width) &&
               std::ranges::any_of(line.text, isPieceSymbol);
    };
    const bool isTiled =
        width > 1 && lines.size() % width == 0 && std::ranges::all_of(lines.first(width), isRow);
    return isTiled ? lines.first(width) : lines;
}

struct Mark {
    QChar symbol;
    Marked meaning = Marked::Turrets;
};

/// The symbol that is neither a Q or the like nor the ground, and what it means on all the boards.
std::optional<Mark> markOf(const std::vector<Grid>& grids, std::optional<Marked> told) {
    std::map<QChar, int> counts;
    for (const Grid& grid : grids)
        for (const QChar cell : grid.cells())
            ++counts[cell];
    const bool hasLetters =
        std::erase_if(counts, [](auto it) { return isPieceSymbol(it.first); }) > 0;

    // A cross among blanks is blocked beside lettered turrets, or if it is twice in some row.
    std::map<QChar, int> dark = counts;
    std::erase_if(dark, [](auto it) { return symbols::white.contains(it.first); });
    if (dark.size() == 1 && counts.size() > 1) {
        const QChar symbol = dark.begin()->first;
        const auto blocks = [&](const Grid& grid) {
            const auto hasTwo = [&](const Grid::Row& row) { return row.cells.count(symbol) > 1; };
            return hasLetters ? !shadesChequers(grid, symbol)
                              : std::ranges::any_of(grid.rows, hasTwo);
        };
        if (QStringView(hasLetters ? u"xX*#" : u"xX*").contains(symbol) &&
            std::ranges::any_of(grids, blocks))
            return Mark{symbol, told.value_or(Marked::Blocked)};
    }
    // Any other mark is the rarer of two symbols, unless that one is a blank.
    const std::size_t kinds = counts.size();
    std::erase_if(counts, [](auto it) { return QStringView(u".0-_·").contains(it.first); });
    if (counts.empty() || (hasLetters && (!told || kinds == 1)))
        return std::nullopt;
    if (kinds > 2)
        throw FileError(Message::tr("cannot tell which symbol is a turret: draw them as Q"),
                        grids.front().line);
    return Mark{std::ranges::min_element(counts, {}, [](auto it) { return it.second; })->first,
                told.value_or(Marked::Turrets)};
}

Panel panelOfGrid(const Grid& grid, std::optional<Mark> mark) {
    Panel panel(static_cast<int>(grid.rows.size()));
    for (int row = 0; row < panel.side(); ++row) {
        for (int column = 0; column < panel.side(); ++column) {
            const QChar cell = grid.rows[row].cells[column];
            const bool isMark = mark && cell == mark->symbol;
            if (isMark && mark->meaning == Marked::Blocked)
                panel.setBlocked({row, column}, true);
            else if (isMark || isPieceSymbol(cell))
                addTurret(panel, {row, column}, grid.rows[row].line);
        }
    }
    return panel;
}

} // namespace

void addTurret(Panel& panel, Square square, qint64 line, int firstRow) {
    if (panel.column(square.row))
        throw FileError(Message::tr("row %1 has more than one turret").arg(firstRow + square.row),
                        line);
    panel.place(square);
}

MaybePanels readDrawnBoards(Lines lines, const ReadOptions& told) {
    // A few numbers are too easily something else.
    const auto isFew = [](const QString& cells) { return cells.size() < 4 && integerOf(cells); };
    if (std::ranges::all_of(lines, isFew, [](const Line& line) { return cellsOf(line); }))
        return std::nullopt;
    PanelsReading reading;
    std::vector<Grid> grids;
    while (!lines.empty() && (grids.empty() || lines.size() > 1 || lines[0].text != u"0")) {
        const Lines board = firstBoardOf(lines);
        std::optional<Grid> grid = readGrid(board, turrets::maxSide);
        if (!grid && grids.empty())
            return std::nullopt;
        if (!grid)
            throw FileError(Message::tr("what follows board %1 is not a side and that many rows")
                                .arg(grids.size()),
                            board[0].number);
        reading.notes << grid->notes;
        grids.push_back(std::move(*grid));
        lines = lines.subspan(board.size());
    }
    reading.notes.removeDuplicates();
    const std::optional<Mark> mark = markOf(grids, told.marked);
    if (mark) {
        const QString note = mark->meaning == Marked::Blocked
                                 ? Message::tr("%1 was read as a blocked square.")
                                 : Message::tr("%1 was read as a turret.");
        reading.markedAs(mark->meaning, note.arg(quoted({&mark->symbol, 1})), told);
    }
    for (const Grid& grid : grids)
        reading.panels.push_back({panelOfGrid(grid, mark), grid.line});
    return reading;
}

MaybePanels readFen(Lines lines, const ReadOptions& /*told*/) {
    if (!mostly(lines, isFen))
        return std::nullopt;
    PanelsReading reading;
    for (const Line& line : lines)
        reading.panels.push_back({panelOfFen(line), line.number});
    return reading;
}

MaybePanels readChessList(Lines lines, const ReadOptions& /*told*/) {
    if (!mostly(lines, isChessList))
        return std::nullopt;
    std::vector<std::pair<Square, qint64>> squares;
    int side = 0;
    for (const Line& line : lines) {
        for (const QStringView token : line.tokens) {
            const std::optional<Square> square = chessSquareOf(token);
            if (!square)
                throw FileError(Message::tr("%1 is not a chess square").arg(quoted(token)),
                                line.number);
            side = std::max({side, square->column + 1, square->row});
            squares.emplace_back(*square, line.number);
        }
    }
    constexpr int chessboard = 8;
    if (std::ssize(squares) < side)
        side = std::max(side, chessboard);

    Panel panel = panelOfSide(side, lines.front().number);
    for (const auto& [square, line] : squares)
        addTurret(panel, {side - square.row, square.column}, line);
    const QString note = Message::tr(
        "The squares were read as on a chessboard of %1 by %1, with rank 1 at the bottom.");
    return PanelsReading{{{panel, lines.front().number}}, Form::Other, {note.arg(side)}};
}

bool FormOf<TurretsGame>::holdsPieces(const Line& line) {
    static const QRegularExpression rowOrFactsOrSide(
        R"(^([xX*#._-]*Q[xX*#._-]*|(\w+\(\d+, ?\d+\)[.,]? *){4,}|letting +\w+ *= *\d+)$)");
    return isFen(line) || isChessList(line) || line.text.contains(rowOrFactsOrSide);
}

} // namespace gridwright::formats
