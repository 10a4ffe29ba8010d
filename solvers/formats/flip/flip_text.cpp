#include "formats/flip/flip_form.h"
#include "formats/text/grid.h"

namespace gridwright::formats {

namespace {

Reading readPicture(const Grid& grid) {
    flip::Picture picture(static_cast<int>(grid.rows.size()));
    std::optional<QChar> black;
    std::optional<QChar> white;
    for (int row = 0; row < picture.side(); ++row) {
        const auto& [line, cells] = grid.rows[row];
        for (int column = 0; column < picture.side(); ++column) {
            const QChar cell = cells[column];
            const bool isBlack = symbols::black.contains(cell);
            std::optional<QChar>& used = isBlack ? black : white;
            if (isPieceSymbol(cell))
                throw FileError(
                    Message::tr("%1 is neither black nor white").arg(quoted({&cell, 1})), line);
            if (used.value_or(cell).toLower() != cell.toLower())
                throw FileError(Message::tr("%1 and %2 cannot both be cells of one picture")
                                    .arg(quoted({&*used, 1}), quoted({&cell, 1})),
                                line);
            used = cell;
            picture.setBlack({row, column}, isBlack);
        }
    }

    Reading reading{{FlipState{picture}}, Form::Other, grid.notes};
    if (black.value_or(u'#') != u'#')
        reading.notes << Message::tr("%1 was read as black.").arg(quoted({&*black, 1}));
    else if (white.value_or(u'.') != u'.')
        reading.notes << Message::tr("%1 was read as white.").arg(quoted({&*white, 1}));
    if (grid.hasSizeLine && grid.isCompact && reading.notes.isEmpty())
        reading.form = Form::Contest;
    return reading;
}

Reading readMoves(Lines lines, const FlipState* open) {
    if (std::ssize(lines) - 1 > maxMoves)
        throw FileError(Message::tr("too many moves: the limit is %1").arg(maxMoves));
    std::vector<flip::Move> moves;
    int reach = 1;
    for (const Line& line : lines.subspan(1)) {
        const auto number = [&](int index) {
            return std::min(*integerOf(line.tokens[index]), flip::maxSide + 1);
        };
        const flip::Move move{{number(0) - 1, number(1) - 1}, number(2)};
        reach = std::max(reach, std::max(move.corner.row, move.corner.column) + move.side);
        if (reach > flip::maxSide)
            throw FileError(
                Message::tr("the move leaves the grid: the limit is %1").arg(flip::maxSide),
                line.number);
        moves.push_back(move);
    }
    if (open && flip::makes(moves, open->picture))
        return {{*open, Saved{{regionsOf(moves)}}},
                Form::Other,
                {Message::tr("The text was read as moves that make the open picture.")}};

    flip::Picture picture(open ? std::max(reach, open->picture.side()) : reach);
    for (const flip::Move move : moves)
        picture.apply(move);
    return {{FlipState{picture}, Saved{{regionsOf(moves)}}},
            Form::Other,
            {Message::tr("The text was read as moves. They name no grid, so they were made on "
                         "one of %1 by %1.")
                 .arg(picture.side())}};
}

bool isMoveList(Lines lines) {
    const auto isMove = [](const Line& line) {
        return line.tokens.size() == 3 && std::ranges::all_of(line.tokens, [](QStringView token) {
                   return integerOf(token) > 0;
               });
    };
    const Lines moves = lines.subspan(1);
    const auto isAllOnes = [](const Line& line) { return cellsOf(line) == u"111"; };
    const bool isBlackMatrix = moves.size() > 1 && std::ranges::all_of(moves, isAllOnes);
    return !moves.empty() && integerOf(lines[0].text) == std::ssize(moves) &&
           std::ranges::all_of(moves, isMove) && !isBlackMatrix;
}

} // namespace

std::optional<Reading> FormOf<FlipGame>::readText(Lines lines, const ReadOptions& options) {
    const auto* open = openState<FlipState>(options);
    const bool isNoMoves = lines.size() == 1 && lines[0].text == u"0";
    if (isMoveList(lines) || (isNoMoves && open && flip::makes({}, open->picture)))
        return readMoves(lines, open);
    const std::optional<Grid> grid = readGrid(lines, flip::maxSide);
    if (!grid || (!options.required && std::ranges::any_of(grid->cells(), isPieceSymbol)))
        return std::nullopt;
    return readPicture(*grid);
}

QString FormOf<FlipGame>::describeText() {
    return Message::tr("A Flip picture is its side and then its rows, with # for black and . for "
                       "white, as in: 3 ### #.# ###");
}

} // namespace gridwright::formats
