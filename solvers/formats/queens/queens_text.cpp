#include "formats/queens/queens_form.h"
#include "formats/text/grid.h"

namespace gridwright::formats {

namespace {

using queens::Placement;

std::optional<Reading> readSize(Lines lines) {
    const std::vector<SizeNumber> numbers = sizeNumbers(lines);
    if (numbers.empty() || numbers.size() > 3 ||
        (numbers.size() != 2 && numbers[0].value > queens::maxSide))
        return std::nullopt;
    if (numbers.size() == 1)
        throw FileError(Message::tr("the number of columns is missing"), numbers.back().line);
    if (numbers.size() > 2)
        throw FileError(Message::tr("a third number follows the rows and the columns"),
                        numbers[2].line);
    for (const SizeNumber side : numbers)
        if (side.value < 1 || side.value > queens::maxSide)
            throw FileError(Message::tr("sides run from 1 to %1").arg(queens::maxSide), side.line);

    const auto isPlainNumber = [](QStringView token) {
        return integerOf(token) && token[0] != u'0';
    };
    const bool onlyNumbers = std::ranges::all_of(
        lines, [&](const Line& line) { return std::ranges::all_of(line.tokens, isPlainNumber); });
    return Reading{{QueensState{{.size = {numbers.front().value, numbers.back().value}}}},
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
            throw FileError::ofLine(line.number,
                                    Message::tr("line %9 has %n queen(s), not %1", nullptr,
                                                static_cast<int>(placements.back().size()))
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
                                     "fit one of %1×%2.")
                             .arg(puzzle->size.rows)
                             .arg(puzzle->size.columns);
    } else {
        throw FileError(open ? Message::tr("these queens are not an answer for the open board")
                             : Message::tr("these placements do not tell the size of their board"),
                        firstMisfit);
    }
    if (std::ssize(placements) > maxSavedAnswers) {
        placements.resize(maxSavedAnswers);
        reading.notes << Message::tr("Only the first %1 were kept.").arg(maxSavedAnswers);
    }
    std::vector<Answer>& answers = reading.file.answer.emplace().answers;
    for (const queens::Placement& placement : placements)
        answers.push_back(regionsOf(placement));
    return reading;
}

bool isQueen(QChar cell) {
    return QStringView(u"Qq♛♕").contains(cell);
}

/// The queens become the player's own, so the puzzle is the plain one of that size.
std::optional<Reading> readDrawnQueens(Lines lines) {
    const std::optional<Grid> grid = readGrid(lines, queens::maxSide, Shape::Any);
    if (!grid)
        return std::nullopt;
    const BoardSize size{static_cast<int>(grid->rows.size()),
                         static_cast<int>(grid->rows.front().cells.size())};
    QueensState state{{.size = size}};
    for (int row = 0; row < size.rows; ++row)
        for (int column = 0; column < size.columns; ++column)
            if (isQueen(grid->rows[row].cells[column]))
                state.played.push_back({row, column});
    return Reading{{.state = state, .mode = Mode::Play},
                   Form::Other,
                   {Message::tr("The drawing was read as a board of %1×%2. Its "
                                "queens are not pinned, and no square is forbidden.")
                        .arg(size.rows)
                        .arg(size.columns)}};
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

std::optional<Reading> FormOf<QueensGame>::readText(Lines lines, const ReadOptions& options) {
    if (mostly(lines, [](const Line& line) { return squareOf(line.tokens.front()).has_value(); }))
        return readPlacements(lines, openState<QueensState>(options));
    // A drawing is more often a turret panel, so it is taken only when it is wanted.
    const bool isWanted = options.required || options.preferred == kind<QueensGame>;
    const auto hasQueen = [](const Line& line) { return std::ranges::any_of(line.text, isQueen); };
    return isWanted && std::ranges::any_of(lines, hasQueen) ? readDrawnQueens(lines)
                                                            : readSize(lines);
}

QString FormOf<QueensGame>::describeText() {
    return Message::tr("A Queens board is its numbers of rows and of columns, as in: 4 6");
}

} // namespace gridwright::formats
