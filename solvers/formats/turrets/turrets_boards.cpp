#include "formats/file_error.h"
#include "formats/text/grid.h"
#include "formats/turrets/panel_texts.h"

#include <QRegularExpression>

#include <algorithm>

namespace gridwright::formats {

using turrets::Panel;

namespace {

bool isTurret(QChar cell) {
    return symbols::piece.contains(cell);
}

void addTurret(turrets::Panel& panel, Square square, qint64 line) {
    if (panel.column(square.row))
        throw FileError(Message::tr("row %1 has more than one turret").arg(square.row), line);
    panel.place(square);
}

Panel panelOfFen(const Line& line) {
    static const QRegularExpression piece("[0-9]+|.");
    if (!isFen(line))
        throw FileError(Message::tr("%1 is not a position").arg(quoted(line.text)), line.number);
    const QStringList ranks = line.tokens.front().toString().split(u'/');
    turrets::Panel panel = panelOfSide(ranks.size(), line.number);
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
            throw FileError(
                Message::tr("row %1 has %2 squares, not %3").arg(row).arg(width).arg(panel.side()),
                line.number);
    }
    return panel;
}

struct ChessSquare {
    int file = 0; ///< From 0.
    int rank = 0; ///< From 1.
    qint64 line = 0;
};

std::optional<ChessSquare> chessSquareOf(QStringView token, qint64 line) {
    if (token.size() > 2 && symbols::piece.contains(token[0]) && token[1].isLetter())
        token = token.sliced(1);
    const QChar file = token[0].toLower();
    const std::optional<int> rank = integerOf(token.sliced(1));
    if (file < u'a' || file > u'z' || !rank || *rank < 1 || !token[1].isDigit())
        return std::nullopt;
    return ChessSquare{file.unicode() - u'a', *rank, line};
}

QString cellsIn(const Grid& grid) {
    QString cells;
    for (const Grid::Row& row : grid.rows)
        cells += row.cells;
    return cells;
}

/// Without a Q or the like, the turret is the rarer of two symbols, unless that one is a blank.
QString turretSymbols(const Grid& grid, QStringList& notes) {
    const QString cells = cellsIn(grid);
    if (std::ranges::any_of(cells, isTurret))
        return symbols::piece.toString();

    QString marks = cells;
    const QStringView blanks = u".0-_·";
    marks.removeIf([&](QChar cell) { return blanks.contains(cell); });
    if (marks.isEmpty())
        return {};
    const auto rarest = std::ranges::min(marks, {}, [&](QChar mark) { return marks.count(mark); });
    QString others = cells;
    others.remove(rarest);
    if (!others.isEmpty() && others.count(others.front()) != others.size())
        throw FileError(Message::tr("cannot tell which symbol is a turret: draw them as Q"),
                        grid.rows.front().line);
    notes << Message::tr("%1 was read as a turret.").arg(quoted({&rarest, 1}));
    return rarest;
}

/// Whether the symbol is on every square of one colour that has no turret, and on no other.
bool shadesChequers(const Grid& grid, QChar symbol) {
    const auto shades = [&](int colour) {
        for (int row = 0; row < std::ssize(grid.rows); ++row)
            for (int column = 0; column < std::ssize(grid.rows); ++column)
                if (const QChar cell = grid.rows[row].cells[column];
                    !isTurret(cell) && (cell == symbol) != ((row + column) % 2 == colour))
                    return false;
        return true;
    };
    return shades(0) || shades(1);
}

/// Beside lettered turrets, a cross or `#` among blanks is a blocked square. Without them a cross
/// is one only if a row has several, since one in a row could be a turret.
std::optional<QChar> blockedSymbol(const Grid& grid) {
    const QString cells = cellsIn(grid);
    const bool hasTurret = std::ranges::any_of(cells, isTurret);
    for (const QChar symbol : hasTurret ? QStringView(u"xX*#") : QStringView(u"xX*")) {
        const auto isBlank = [](QChar cell) { return symbols::white.contains(cell); };
        const auto fits = [&](QChar cell) {
            return cell == symbol || isTurret(cell) || isBlank(cell);
        };
        const auto hasSeveral = [&](const Grid::Row& row) { return row.cells.count(symbol) > 1; };
        if (cells.contains(symbol) && std::ranges::any_of(cells, isBlank) &&
            std::ranges::all_of(cells, fits) &&
            (hasTurret ? !shadesChequers(grid, symbol)
                       : std::ranges::any_of(grid.rows, hasSeveral)))
            return symbol;
    }
    return std::nullopt;
}

void addDrawnBoard(Lines lines, PanelsReading& reading) {
    const Grid grid = readGrid(lines, turrets::maxSide);
    reading.notes << grid.notes;
    const std::optional<QChar> blocked = blockedSymbol(grid);
    if (blocked)
        reading.notes
            << Message::tr("%1 was read as a blocked square.").arg(quoted({&*blocked, 1}));
    const QString turret = blocked ? symbols::piece.toString() : turretSymbols(grid, reading.notes);
    turrets::Panel panel(static_cast<int>(grid.rows.size()));
    for (int row = 0; row < panel.side(); ++row) {
        for (int column = 0; column < panel.side(); ++column) {
            const QChar cell = grid.rows[row].cells[column];
            panel.setBlocked({row, column}, cell == blocked);
            if (turret.contains(cell))
                addTurret(panel, {row, column}, grid.rows[row].line);
        }
    }
    reading.panels.push_back({panel, lines.front().number});
}

/// The rows of each board, when several of one size follow one another with a turret in each row.
std::size_t rowsOfEachBoard(Lines lines) {
    const qsizetype width = cellsOf(lines.front()).size();
    const auto isRow = [width](const Line& line) {
        return cellsOf(line).size() == width && drawsTurret(line);
    };
    return width > 1 && std::ssize(lines) % width == 0 && std::ranges::all_of(lines, isRow)
               ? width
               : lines.size();
}

} // namespace

bool isFen(const Line& line) {
    static const QRegularExpression position("^[0-9pnbrqk]+(/[0-9pnbrqk]+)+$",
                                             QRegularExpression::CaseInsensitiveOption);
    return line.tokens.front().contains(u'/') && line.tokens.front().toString().contains(position);
}

PanelsReading readFen(Lines lines) {
    PanelsReading reading;
    for (const Line& line : lines)
        reading.panels.push_back({panelOfFen(line), line.number});
    return reading;
}

bool isChessList(const Line& line) {
    return std::ranges::all_of(
        line.tokens, [](QStringView token) { return chessSquareOf(token, 0).has_value(); });
}

PanelsReading readChessList(Lines lines) {
    std::vector<ChessSquare> squares;
    int side = 0;
    for (const Line& line : lines) {
        for (const QStringView token : line.tokens) {
            const std::optional<ChessSquare> square = chessSquareOf(token, line.number);
            if (!square)
                throw FileError(Message::tr("%1 is not a chess square").arg(quoted(token)),
                                line.number);
            side = std::max({side, square->file + 1, square->rank});
            squares.push_back(*square);
        }
    }
    constexpr int chessboard = 8;
    if (std::ssize(squares) < side)
        side = std::max(side, chessboard);

    turrets::Panel panel = panelOfSide(side, lines.front().number);
    for (const ChessSquare& square : squares)
        addTurret(panel, {side - square.rank, square.file}, square.line);
    return {{{panel, lines.front().number}},
            Form::Other,
            {Message::tr("The squares were read as on a chessboard of %1 by %1, with rank 1 at "
                         "the bottom.")
                 .arg(side)}};
}

bool drawsTurret(const Line& line) {
    const auto isOtherLetter = [](QChar each) { return each.isLetter() && !isCellSymbol(each); };
    return std::ranges::any_of(line.text, isTurret) &&
           std::ranges::none_of(line.text, isOtherLetter);
}

bool FormOf<TurretsGame>::holdsPieces(const Line& line) {
    static const QRegularExpression drawnRow(R"(^[xX*#._-]*Q[xX*#._-]*$)");
    static const QRegularExpression facts(R"(^(\w+\(\d+, ?\d+\)[.,]? *){4,}$)");
    return isFen(line) || isChessList(line) || line.text.contains(drawnRow) ||
           line.text.contains(facts);
}

PanelsReading readDrawnBoards(Lines lines) {
    PanelsReading reading;
    const std::size_t rows = rowsOfEachBoard(lines);
    for (std::size_t first = 0; first < lines.size(); first += rows)
        addDrawnBoard(lines.subspan(first, rows), reading);
    reading.notes.removeDuplicates();
    return reading;
}

} // namespace gridwright::formats
