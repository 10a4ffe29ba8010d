#include "format/text/turrets_boards.h"

#include "format/message.h"
#include "format/text/grid.h"

#include <QRegularExpression>

#include <algorithm>

namespace gridwright::format {

namespace {

bool isTurret(QChar cell) {
    return symbols::turret.contains(cell);
}

void addTurret(turrets::Panel& panel, Square square, qint64 line) {
    if (panel.column(square.row))
        throw FileError(Message::tr("row %1 has more than one turret").arg(square.row), line);
    panel.place(square);
}

turrets::Panel panelOfFen(const Line& line) {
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
    if (token.size() > 2 && symbols::turret.contains(token[0]) && token[1].isLetter())
        token = token.sliced(1);
    const QChar file = token[0].toLower();
    const std::optional<int> rank = integerOf(token.sliced(1));
    if (file < u'a' || file > u'z' || !rank || *rank < 1 || !token[1].isDigit())
        return std::nullopt;
    return ChessSquare{file.unicode() - u'a', *rank, line};
}

/// Without a Q or the like, the turret is the rarer of two symbols, unless that one is a blank.
QString turretSymbols(const Grid& grid, QStringList& notes) {
    QString cells;
    for (const Grid::Row& row : grid.rows)
        cells += row.cells;
    if (std::ranges::any_of(cells, isTurret))
        return symbols::turret.toString();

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

PanelsReading readDrawnBoard(Lines lines) {
    const Grid grid = readGrid(lines, turrets::maxSide);
    QStringList notes = grid.notes;
    const QString turret = turretSymbols(grid, notes);
    turrets::Panel panel(static_cast<int>(grid.rows.size()));
    for (int row = 0; row < panel.side(); ++row)
        for (int column = 0; column < panel.side(); ++column)
            if (turret.contains(grid.rows[row].cells[column]))
                addTurret(panel, {row, column}, grid.rows[row].line);
    return {{{panel, lines.front().number}}, Form::Other, notes};
}

} // namespace gridwright::format
