#include "games/piece_symmetry.h"
#include "games/queens/queens_game.h"
#include "games/region.h"

namespace gridwright::games {

namespace {

/// Adds the square to one sorted list, and takes it out of the other.
void transfer(Square square, std::vector<Square>& into, std::vector<Square>& outOf) {
    std::erase(outOf, square);
    std::erase(into, square);
    into.push_back(square);
    std::ranges::sort(into);
}

} // namespace

queens::Puzzle resized(queens::Puzzle puzzle, BoardSize size) {
    puzzle.size = size;
    for (std::vector<Square>* squares : {&puzzle.pinned, &puzzle.forbidden})
        std::erase_if(*squares, [size](Square square) { return !size.contains(square); });
    return puzzle;
}

queens::Puzzle afterPinning(queens::Puzzle puzzle, Square from, Square to) {
    if (std::erase(puzzle.pinned, from) == 0 || from != to)
        transfer(to, puzzle.pinned, puzzle.forbidden);
    return puzzle;
}

queens::Puzzle afterForbidding(queens::Puzzle puzzle, std::span<const Square> stroke) {
    const bool allowing = contains(puzzle.forbidden, stroke.front());
    for (const Square square : stroke) {
        std::erase(puzzle.forbidden, square);
        if (!allowing)
            transfer(square, puzzle.forbidden, puzzle.pinned);
    }
    return puzzle;
}

std::vector<Symmetry> symmetriesOf(queens::Puzzle puzzle) {
    std::ranges::sort(puzzle.pinned);
    std::ranges::sort(puzzle.forbidden);
    std::vector<Symmetry> kept = symmetriesOf(puzzle.size, puzzle.pinned);
    const std::vector<Symmetry> others = symmetriesOf(puzzle.size, puzzle.forbidden);
    std::erase_if(kept, [&](Symmetry symmetry) { return !contains(others, symmetry); });
    return kept;
}

} // namespace gridwright::games
