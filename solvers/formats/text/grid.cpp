#include "formats/text/grid.h"

#include "formats/file_error.h"

#include <QSet>

#include <map>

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
    return std::ssize(apart) - 1 == *side ? apart : std::vector(lines.begin(), lines.end());
}

std::optional<BoardSize> promisedSize(Lines lines) {
    const std::vector<SizeNumber> numbers = sizeNumbers(lines.first(1));
    if (numbers.empty() || numbers.size() > 2)
        return std::nullopt;
    // A first row of 0s and 1s looks like a number too.
    const QString first = cellsOf(lines[0]);
    const QString second = lines.size() > 1 ? cellsOf(lines[1]) : "#";
    const bool areRows =
        isBinary(first) && isBinary(second) && (first.size() == second.size() || first.size() > 2);
    if (first.size() > 1 && (areRows || numbers.front().value == 0))
        return std::nullopt;
    return BoardSize{numbers.front().value, numbers.back().value};
}

/// Drops the row and column labels of a chess diagram or a spreadsheet, if it has any.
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

/// Each run of symbols that are no cells.
QList<QStringView> straysIn(QStringView cells) {
    QList<QStringView> strays;
    for (auto next = cells.begin(); next != cells.end();) {
        const auto first = std::find_if_not(next, cells.end(), isCellSymbol);
        next = std::find_if(first, cells.end(), isCellSymbol);
        if (first != next)
            strays.append(QStringView(first, next));
    }
    return strays;
}

/// The width of a drawing: hardly anything but cells, in rows that all have that width, or most of
/// which have it and no flaw. Anything else has no one line to blame.
std::optional<int> drawnWidth(const Grid& grid) {
    const qsizetype drawn = std::ranges::count_if(grid.cells(), isCellSymbol);
    const bool isEven = std::ranges::all_of(grid.rows, [&](const Grid::Row& row) {
        return row.cells.size() == grid.rows.front().cells.size();
    });
    std::optional<int> width;
    std::map<qsizetype, std::size_t> rowsOfWidth;
    qsizetype strays = 0;
    for (const auto& [line, cells] : grid.rows) {
        const qsizetype own = straysIn(cells).size();
        strays += own;
        if (!width && (isEven || own == 0) && 2 * ++rowsOfWidth[cells.size()] >= grid.rows.size())
            width = static_cast<int>(cells.size());
    }
    return strays <= std::min(drawn / 3, 1 + drawn / 16) ? width : std::nullopt;
}

void checkRows(std::span<const Grid::Row> rows, int width) {
    for (const auto& [line, cells] : rows) {
        if (const QList<QStringView> strays = straysIn(cells); !strays.empty())
            throw FileError(Message::tr("%1 is not a cell").arg(quoted(strays.front())), line);
        if (cells.size() != width)
            throw FileError::ofLine(line, Message::tr("line %9 has %n cell(s), not %1", nullptr,
                                                      static_cast<int>(cells.size()))
                                              .arg(width));
    }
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

bool isCellSymbol(QChar cell) {
    return symbols::black.contains(cell) || symbols::white.contains(cell) || isPieceSymbol(cell);
}

QString cellsOf(const Line& line, QStringView afterEach) {
    QString cells;
    for (const QStringView token : line.tokens)
        cells.append(token).append(afterEach);
    return cells;
}

bool isGridRow(const Line& line) {
    const QString cells = cellsOf(line);
    const QSet<QChar> used(cells.begin(), cells.end());
    return used.size() <= 2 && std::ranges::all_of(used, isCellSymbol);
}

QString Grid::cells() const {
    QString all;
    for (const Row& row : rows)
        all += row.cells;
    return all;
}

std::optional<Grid> readGrid(Lines lines, int maxSide, Shape shape) {
    Grid grid{lines.front().number};
    std::vector<Line> rows = withRowsApart(lines);
    const std::optional<BoardSize> promised = promisedSize(rows);
    if (promised) {
        grid.hasSizeLine = true;
        grid.isCompact = integerOf(rows.front().text).has_value();
        rows.erase(rows.begin());
    }
    if (dropLabels(rows))
        grid.notes << Message::tr("The labels of the rows or columns were skipped.");
    for (const Line& line : rows) {
        grid.rows.push_back({line.number, cellsOf(line)});
        grid.isCompact &= grid.rows.back().cells == line.text;
    }
    const std::optional<int> drawn = drawnWidth(grid);
    if (!drawn)
        return std::nullopt;

    const auto found = static_cast<int>(rows.size());
    const int width = *drawn;
    BoardSize size = promised.value_or(BoardSize{found, width});
    if (shape == Shape::Any)
        size.columns = width;
    const bool isTooLarge = std::max(size.rows, size.columns) > maxSide;
    const bool isSquarish = found == width || (found > 1 && found < 4 * width && width < 4 * found);
    const bool isAsPromised = found == size.rows || (width == size.columns &&
                                                     std::abs(found - size.rows) <= size.rows / 2);
    if (promised ? !isTooLarge && !isAsPromised : shape == Shape::Square && !isSquarish)
        return std::nullopt;
    if (isTooLarge)
        throw FileError(Message::tr("the side is too large: the limit is %1").arg(maxSide),
                        grid.line);
    checkRows(std::span(grid.rows).first(std::min(found, size.rows)), size.columns);
    if (found != size.rows)
        throw FileError(Message::tr("%n row(s) promised, %1 found", nullptr, size.rows).arg(found),
                        found > size.rows ? grid.rows[size.rows].line : grid.line);
    if (shape == Shape::Any || size.rows == size.columns)
        return grid;
    throw FileError(size.rows < size.columns
                        ? Message::tr("the grid must be square, but has %1 columns and %n row(s)",
                                      nullptr, size.rows)
                              .arg(size.columns)
                        : Message::tr("the grid must be square, but has %n column(s) and %1 rows",
                                      nullptr, size.columns)
                              .arg(size.rows),
                    grid.line);
}

} // namespace gridwright::formats
