#include "queens/problem.h"

#include <algorithm>
#include <set>
#include <stdexcept>

namespace gridwright::queens {

namespace {

std::set<Square> turnedSet(const Problem& problem, const std::vector<Square>& squares) {
    std::set<Square> turned;
    for (const Square square : squares) {
        if (!problem.size.contains(problem.turned(square)))
            throw std::invalid_argument("a pinned or forbidden square is off the board");
        turned.insert(problem.turned(square));
    }
    return turned;
}

bool preserves(Symmetry symmetry, BoardSize size, const std::set<Square>& squares) {
    return std::ranges::all_of(squares, [&](Square square) {
        return squares.contains(transformed(square, symmetry, size));
    });
}

bool fits(Symmetry symmetry, BoardSize size) {
    const bool keepsRows = symmetry == Symmetry::Identity || symmetry == Symmetry::Rotate180 ||
                           symmetry == Symmetry::VerticalMirror ||
                           symmetry == Symmetry::HorizontalMirror;
    return keepsRows || size.rows == size.columns;
}

Grid squaresInReach(const Problem& problem) {
    Lines reach{};
    forEachSquare(problem.open, problem.size.rows,
                  [&](Square square) { addLinesThrough(square, reach); });
    Grid squares{};
    for (int row = 0; row < problem.size.rows; ++row)
        squares[row] = problem.bare[row] & squaresOnAny(reach, row);
    return squares;
}

} // namespace

Problem::Problem(const Puzzle& puzzle)
    : transposed(puzzle.size.rows > puzzle.size.columns), size{std::min(puzzle.size.rows,
                                                                        puzzle.size.columns),
                                                               std::max(puzzle.size.rows,
                                                                        puzzle.size.columns)},
      independent(puzzle.independent), isPlain(puzzle.pinned.empty() && puzzle.forbidden.empty()) {
    if (size.rows < 1 || size.columns > maxSide)
        throw std::invalid_argument("a side of the board is outside 1 to 32");
    const std::set<Square> pinned = turnedSet(*this, puzzle.pinned);
    const std::set<Square> forbidden = turnedSet(*this, puzzle.forbidden);

    for (const Square pin : pinned) {
        const bool attacked = has(squaresOnAny(pinnedLines, pin.row), pin.column);
        pinsClash = pinsClash || forbidden.contains(pin) || (independent && attacked);
        addLinesThrough(pin, pinnedLines);
        pins.push_back(pin);
    }
    for (int row = 0; row < size.rows; ++row) {
        bare[row] = lowBits(size.columns) & ~squaresOnAny(pinnedLines, row);
        open[row] = independent ? bare[row] : lowBits(size.columns);
    }
    for (const std::set<Square>* closed : {&pinned, &forbidden})
        for (const Square square : *closed)
            open[square.row] &= ~bit(square.column);
    inReach = squaresInReach(*this);
    hopeless = pinsClash || inReach != bare;

    for (const Symmetry symmetry : allSymmetries)
        if (fits(symmetry, size) && preserves(symmetry, size, pinned) &&
            preserves(symmetry, size, forbidden))
            symmetries.push_back(symmetry);
}

Puzzle Problem::plainPuzzle() const {
    return {.size = transposed ? BoardSize{size.columns, size.rows} : size,
            .independent = independent};
}

void Problem::complete(std::span<const Square> freeQueens, Placement& placement) const {
    placement.assign(pins.begin(), pins.end());
    placement.insert(placement.end(), freeQueens.begin(), freeQueens.end());
    for (Square& queen : placement)
        queen = turned(queen);
    std::ranges::sort(placement);
}

} // namespace gridwright::queens
