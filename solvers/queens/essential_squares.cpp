// If every open square that sees x also sees y, then whatever covers x covers y, and y need not be
// watched. When few squares are open, that is true of most of the board.

#include "queens/methods.h"

#include <algorithm>

namespace gridwright::queens {

Grid essentialSquares(const Problem& problem) {
    const int rows = problem.size.rows;
    Grid essential = problem.bare;
    forEachSquare(problem.bare, rows, [&](Square square) {
        // A square already dropped cannot answer for others, or two alike would drop each other.
        if (!has(essential[square.row], square.column))
            return;
        Grid implied = essential;
        implied[square.row] &= ~bit(square.column);
        for (int row = 0; row < rows && implied != Grid{}; ++row)
            for (const int column : BitsOf(problem.open[row] & squaresSeenFrom(square, row)))
                for (int other = 0; other < rows; ++other)
                    implied[other] &= squaresSeenFrom({row, column}, other);
        for (int row = 0; row < rows; ++row)
            essential[row] &= ~implied[row];
    });
    return essential;
}

} // namespace gridwright::queens
