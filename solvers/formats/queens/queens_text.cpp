#include "formats/file_error.h"
#include "formats/queens/queens_form.h"
#include "formats/text/grid.h"

#include <algorithm>

namespace gridwright::formats {

namespace {

using queens::Placement;

Reading readSize(Lines lines) {
    const auto numbers = sizeNumbers(lines);
    if (!numbers || numbers->empty()) {
        const auto odd = std::ranges::find_if_not(lines, isSizeLine);
        const Line& line = odd != lines.end() ? *odd : lines.front();
        throw FileError(
            Message::tr("%1 is not a number of rows and of columns").arg(quoted(line.text)),
            line.number);
    }
    if (numbers->size() == 1)
        throw FileError(Message::tr("the number of columns is missing"), numbers->back().line);
    if (numbers->size() > 2)
        throw FileError(Message::tr("a third number follows the rows and the columns"),
                        (*numbers)[2].line);
    for (const SizeNumber side : *numbers)
        if (side.value < 1 || side.value > queens::maxSide)
            throw FileError(Message::tr("sides run from 1 to %1").arg(queens::maxSide), side.line);

    const auto isPlainNumber = [](QStringView token) {
        return integerOf(token) && token[0] != u'0';
    };
    const bool onlyNumbers = std::ranges::all_of(
        lines, [&](const Line& line) { return std::ranges::all_of(line.tokens, isPlainNumber); });
    return {{QueensState{{.size = {numbers->front().value, numbers->back().value}}}},
            onlyNumbers ? Form::Contest : Form::Other};
}

Placement placementOf(const Line& line) {
    Placement placement;
    for (const QStringView token : line.tokens) {
        const std::optional<Square> queen = squareOf(token);
        if (!queen || !BoardSize{queens::maxSide, queens::maxSide}.contains(*queen))
            throw FileError(Message::tr("%1 is not a square").arg(quoted(token)), line.number);
        placement.push_back(*queen);
    }
    std::ranges::sort(placement);
    return placement;
}

/// A whole list is its own mirror image, which gives away the size of its board.
std::optional<queens::Puzzle> boardOf(const std::vector<Placement>& sorted) {
    Square least{queens::maxSide, queens::maxSide};
    Square most;
    for (const Placement& placement : sorted) {
        for (const Square queen : placement) {
            least = {std::min(least.row, queen.row), std::min(least.column, queen.column)};
            most = {std::max(most.row, queen.row), std::max(most.column, queen.column)};
        }
    }
    const queens::Puzzle puzzle{{least.row + most.row + 1, least.column + most.column + 1}};
    if (std::max(puzzle.size.rows, puzzle.size.columns) > queens::maxSide)
        return std::nullopt;
    for (const Placement& placement : sorted) {
        for (const Symmetry mirror : {Symmetry::VerticalMirror, Symmetry::HorizontalMirror}) {
            Placement image = placement;
            for (Square& queen : image)
                queen = transformed(queen, mirror, puzzle.size);
            std::ranges::sort(image);
            if (!std::ranges::binary_search(sorted, image))
                return std::nullopt;
        }
        if (!queens::satisfies(puzzle, placement))
            return std::nullopt;
    }
    return puzzle;
}

Reading readPlacements(Lines lines, const QueensState* open) {
    std::vector<Placement> placements;
    qint64 firstMisfit = 0;
    for (const Line& line : lines) {
        placements.push_back(placementOf(line));
        if (placements.back().size() != placements.front().size())
            throw FileError::ofLine(line.number, Message::tr("line %9 has %1 queens, not %2")
                                                     .arg(placements.back().size())
                                                     .arg(placements.front().size()));
        if (firstMisfit == 0 && !(open && queens::satisfies(open->puzzle, placements.back())))
            firstMisfit = line.number;
    }
    std::ranges::sort(placements);
    placements.erase(std::unique(placements.begin(), placements.end()), placements.end());

    Reading reading;
    if (firstMisfit == 0) {
        reading.file.state = *open;
        reading.notes << Message::tr("The text was read as placements on the open board.");
    } else if (const std::optional<queens::Puzzle> puzzle = boardOf(placements)) {
        reading.file.state = QueensState{*puzzle};
        reading.notes << Message::tr("The text was read as placements. They name no board, but "
                                     "fit one of %1 rows and %2 columns.")
                             .arg(puzzle->size.rows)
                             .arg(puzzle->size.columns);
    } else {
        throw FileError(open ? Message::tr("these queens are not an answer for the open board")
                             : Message::tr("these placements do not tell the size of their board"),
                        firstMisfit);
    }
    if (std::ssize(placements) > maxSavedPlacements) {
        placements.resize(maxSavedPlacements);
        reading.notes << Message::tr("Only the first %1 were kept.").arg(maxSavedPlacements);
    }
    reading.file.answer = SavedPlacements{std::move(placements)};
    return reading;
}

bool isQueen(QChar cell) {
    return QStringView(u"Qq♛♕").contains(cell);
}

bool drawsQueens(Lines lines) {
    return std::ranges::any_of(lines, [](const Line& line) {
        QString cells = cellsOf(line);
        cells.removeIf([](QChar cell) { return cell.isDigit(); }); // Some may be labels.
        return std::ranges::any_of(cells, isQueen) && std::ranges::all_of(cells, isCellSymbol);
    });
}

/// The queens become the player's own, so the puzzle is the plain one of that size.
Reading readDrawnQueens(Lines lines) {
    std::vector<Line> rows(lines.begin(), lines.end());
    const auto promised = sizeNumbers(lines.first(1));
    if (promised && rows.size() > 1 && !promised->empty() &&
        promised->front().value == std::ssize(rows) - 1)
        rows.erase(rows.begin());
    dropLabels(rows);
    const qsizetype width = cellsOf(rows.front()).size();
    if (std::max<qsizetype>(width, std::ssize(rows)) > queens::maxSide)
        throw FileError(Message::tr("sides run from 1 to %1").arg(queens::maxSide),
                        rows.front().number);
    QueensState state{{.size = {static_cast<int>(rows.size()), static_cast<int>(width)}}};
    for (int row = 0; row < state.puzzle.size.rows; ++row) {
        const QString cells = cellsOf(rows[row]);
        if (const auto odd = std::ranges::find_if_not(cells, isCellSymbol); odd != cells.end())
            throw FileError(Message::tr("%1 is not a cell").arg(quoted({odd, 1})),
                            rows[row].number);
        if (cells.size() != width)
            throw FileError::ofLine(
                rows[row].number,
                Message::tr("line %9 has %1 cells, not %2").arg(cells.size()).arg(width));
        for (int column = 0; column < width; ++column)
            if (isQueen(cells[column]))
                state.played.push_back({row, column});
    }
    return {{.state = state, .mode = Mode::Play},
            Form::Other,
            {Message::tr("The drawing was read as a board of %1 rows and %2 columns. Its queens "
                         "are not pinned, and no square is forbidden.")
                 .arg(rows.size())
                 .arg(width)}};
}

bool isPlacementList(Lines lines) {
    return squareOf(lines.front().tokens.front()).has_value();
}

/// One or two numbers, unless they could be rows of 0s and 1s.
bool looksLikeSize(Lines lines) {
    const auto numbers = sizeNumbers(lines);
    const auto isRow = [](const Line& line) { return line.text.size() > 1 && isGridRow(line); };
    return numbers && !numbers->empty() && numbers->size() <= 2 &&
           !std::ranges::all_of(lines, isRow);
}

} // namespace

std::optional<Square> squareOf(QStringView text) {
    const qsizetype colon = text.indexOf(u':');
    if (colon < 0)
        return std::nullopt;
    const std::optional<int> row = integerOf(text.first(colon));
    const std::optional<int> column = integerOf(text.sliced(colon + 1));
    if (!row || !column)
        return std::nullopt;
    return Square{*row, *column};
}

Reading FormOf<QueensGame>::readText(Lines lines, const ReadOptions& options) {
    if (isPlacementList(lines))
        return readPlacements(lines, openState<QueensState>(options));
    return drawsQueens(lines) ? readDrawnQueens(lines) : readSize(lines);
}

int FormOf<QueensGame>::bid(Lines lines, const ReadOptions& options) {
    // A drawing is more often a turret panel, so it is taken only when it is wanted.
    const bool isWantedDrawing = options.preferred == kind<QueensGame> && drawsQueens(lines);
    return isPlacementList(lines) || looksLikeSize(lines) || isWantedDrawing ? bids::numbers
                                                                             : bids::none;
}

bool FormOf<QueensGame>::isPlausible(const QueensState& state, bool isWanted) {
    return isWanted || state.played.empty();
}

} // namespace gridwright::formats
