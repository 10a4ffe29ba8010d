#include "formats/text/grid.h"

#include "formats/file_error.h"

#include <QSet>

#include <algorithm>

namespace gridwright::formats {

namespace {

/// Fewer labels than this could be cells.
constexpr qsizetype fewestLabels = 3;

bool isBinary(QStringView cells) {
    return std::all_of(cells.begin(), cells.end(),
                       [](QChar cell) { return cell == u'0' || cell == u'1'; });
}

/// The contest separates by any white space, so rows may share a line with the size.
std::vector<Line> withRowsApart(Lines lines) {
    const std::optional<int> side = integerOf(lines.front().tokens.front());
    std::vector<Line> apart;
    for (const Line& line : lines) {
        for (const QStringView token : line.tokens) {
            if (!side || (!apart.empty() && token.size() != *side) || std::ssize(apart) > *side)
                return {lines.begin(), lines.end()};
            apart.push_back({line.number, line.text, {token}});
        }
    }
    if (std::ssize(apart) - 1 != *side)
        return {lines.begin(), lines.end()};
    return apart;
}

std::optional<SizeNumber> promisedSide(Lines lines) {
    const auto numbers = sizeNumbers(lines.first(1));
    if (!numbers || numbers->empty() || numbers->size() > 2)
        return std::nullopt;
    if (lines.size() > 1) { // A first row of 0s and 1s looks like a number too.
        const QString first = cellsOf(lines[0]);
        const QString second = cellsOf(lines[1]);
        if (isBinary(first) && isBinary(second) && first.size() > 1 &&
            (first.size() == second.size() || first.size() > 2))
            return std::nullopt;
    }
    if (numbers->front().value != numbers->back().value)
        throw FileError(Message::tr("the grid must be square, not %1 by %2")
                            .arg(numbers->front().value)
                            .arg(numbers->back().value),
                        lines[0].number);
    return numbers->front();
}

void checkShape(const Grid& grid, qsizetype side, qint64 sizeLine) {
    const qsizetype found = std::ssize(grid.rows);
    for (const Grid::Row& row : std::span(grid.rows).first(std::min(side, found))) {
        if (const auto odd = std::ranges::find_if_not(row.cells, isCellSymbol);
            odd != row.cells.end())
            throw FileError(Message::tr("%1 is not a cell").arg(quoted({odd, 1})), row.line);
        if (row.cells.size() != side)
            throw FileError::ofLine(
                row.line,
                Message::tr("line %9 has %1 cells, not %2").arg(row.cells.size()).arg(side));
    }
    if (found == side)
        return;
    const QString cause =
        grid.hasSizeLine ? Message::tr("%1 rows promised, %2 found")
                         : Message::tr("the grid must be square, but has %1 columns and %2 rows");
    throw FileError(cause.arg(side).arg(found), found > side ? grid.rows[side].line : sizeLine);
}

} // namespace

bool areLabels(const QList<QStringView>& tokens) {
    const auto rank = [](QStringView token) -> qint64 {
        const bool isLetter = token.size() == 1 && token[0].isLetter();
        return isLetter ? token[0].toLower().unicode() : integerOf(token).value_or(-2);
    };
    if (tokens.size() < fewestLabels)
        return false;
    const qint64 step = rank(tokens[1]) - rank(tokens[0]);
    const auto breaksRun = [&](QStringView a, QStringView b) { return rank(b) - rank(a) != step; };
    return std::abs(step) == 1 &&
           std::adjacent_find(tokens.begin(), tokens.end(), breaksRun) == tokens.end();
}

bool dropLabels(std::vector<Line>& lines) {
    const std::size_t before = lines.size();
    if (std::ssize(lines) > fewestLabels && areLabels(lines.back().tokens))
        lines.pop_back();
    if (std::ssize(lines) > fewestLabels && areLabels(lines.front().tokens))
        lines.erase(lines.begin());

    QList<QStringView> firsts;
    for (const Line& line : lines)
        if (line.tokens.size() > 1)
            firsts.append(line.tokens.front());
    if (firsts.size() != std::ssize(lines) || !areLabels(firsts))
        return lines.size() != before;
    for (Line& line : lines)
        line.tokens.removeFirst();
    return true;
}

bool isCellSymbol(QChar cell) {
    return symbols::black.contains(cell) || symbols::white.contains(cell) ||
           symbols::piece.contains(cell);
}

QString cellsOf(const Line& line) {
    QString cells;
    for (const QStringView token : line.tokens)
        cells += token;
    return cells;
}

bool isGridRow(const Line& line) {
    const QString cells = cellsOf(line);
    const QSet<QChar> used(cells.begin(), cells.end());
    return used.size() <= 2 && std::ranges::all_of(used, isCellSymbol);
}

Grid readGrid(Lines lines, int maxSide) {
    Grid grid;
    std::vector<Line> rows = withRowsApart(lines);
    const std::optional<SizeNumber> promised = promisedSide(rows);
    if (promised) {
        grid.hasSizeLine = true;
        grid.isCompact = integerOf(rows.front().text).has_value();
        rows.erase(rows.begin());
    }
    if (dropLabels(rows))
        grid.notes << Message::tr("The labels of the rows or columns were skipped.");

    const qsizetype side = promised ? promised->value : cellsOf(rows.front()).size();
    if (side < 1 || side > maxSide)
        throw FileError((side < 1 ? Message::tr("sides run from 1 to %1")
                                  : Message::tr("the side is too large: the limit is %1"))
                            .arg(maxSide),
                        lines.front().number);
    for (const Line& line : rows) {
        grid.rows.push_back({line.number, cellsOf(line)});
        grid.isCompact &= grid.rows.back().cells == line.text;
    }
    checkShape(grid, side, lines.front().number);
    return grid;
}

} // namespace gridwright::formats
