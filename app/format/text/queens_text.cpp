#include "format/message.h"
#include "format/text/puzzle_text.h"
#include "format/text/size_line.h"

#include <algorithm>

namespace gridwright::format {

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
    return {{QueensSheet{{.size = {numbers->front().value, numbers->back().value}}}},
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

Reading readPlacements(Lines lines, const QueensSheet* open) {
    std::vector<Placement> placements;
    qint64 firstMisfit = 0;
    for (const Line& line : lines) {
        placements.push_back(placementOf(line));
        if (placements.back().size() != placements.front().size())
            throw FileError::ofLine(line.number, Message::tr("has %1 queens, not %2")
                                                     .arg(placements.back().size())
                                                     .arg(placements.front().size()));
        if (firstMisfit == 0 && !(open && queens::satisfies(open->puzzle, placements.back())))
            firstMisfit = line.number;
    }
    std::ranges::sort(placements);
    placements.erase(std::unique(placements.begin(), placements.end()), placements.end());

    Reading reading;
    if (firstMisfit == 0) {
        reading.file.sheet = *open;
        reading.notes << Message::tr("The text was read as placements on the open board.");
    } else if (const std::optional<queens::Puzzle> puzzle = boardOf(placements)) {
        reading.file.sheet = QueensSheet{*puzzle};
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
    reading.file.answer = QueensAnswer{std::move(placements)};
    return reading;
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

bool isPlacementList(Lines lines) {
    return squareOf(lines.front().tokens.front()).has_value();
}

Reading readQueensText(Lines lines, const ReadOptions& options) {
    if (isPlacementList(lines))
        return readPlacements(lines, openSheet<QueensSheet>(options));
    return readSize(lines);
}

} // namespace gridwright::format
