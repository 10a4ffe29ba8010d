// The rules of the puzzle, square by square. Nothing here is shared with the searches.

#include <gridwright/queens.h>

#include <algorithm>
#include <cstdlib>
#include <set>

namespace gridwright::queens {

namespace {

bool sees(Square queen, Square square) {
    const int down = std::abs(queen.row - square.row);
    const int across = std::abs(queen.column - square.column);
    return down == 0 || across == 0 || down == across;
}

bool anySees(std::span<const Square> queens, Square square) {
    return std::ranges::any_of(queens, [&](Square queen) { return sees(queen, square); });
}

} // namespace

std::vector<Square> uncovered(BoardSize size, std::span<const Square> queens) {
    std::vector<Square> squares;
    for (int row = 0; row < size.rows; ++row)
        for (int column = 0; column < size.columns; ++column)
            if (!anySees(queens, {row, column}))
                squares.push_back({row, column});
    return squares;
}

bool satisfies(const Puzzle& puzzle, std::span<const Square> queens) {
    std::set<Square> occupied;
    for (const Square queen : queens) {
        if (!puzzle.size.contains(queen))
            return false;
        if (puzzle.independent && anySees(queens.first(occupied.size()), queen))
            return false;
        if (!occupied.insert(queen).second)
            return false;
    }
    const auto isOccupied = [&](Square square) { return occupied.contains(square); };
    return std::ranges::all_of(puzzle.pinned, isOccupied) &&
           std::ranges::none_of(puzzle.forbidden, isOccupied) &&
           uncovered(puzzle.size, queens).empty();
}

} // namespace gridwright::queens
