#pragma once

// On a plain board, which diagonals cover the crossings of the empty rows and columns does not
// depend on where that pattern lies. So a search tries each pattern once, pushed into the top left
// corner, and slides the few that can be covered to every position before it places queens.

#include "queens/placer.h"

namespace gridwright::queens {

/// How far a pattern can slide down and to the right. Nowhere, unless the board is plain.
struct Leeway {
    int down = 0;
    int across = 0;

    template <typename Visit>
    void forEachShift(const Visit& visit) const {
        for (int row = 0; row <= down; ++row)
            for (int column = 0; column <= across; ++column)
                visit(Square{row, column});
    }
};

/// The lines through the squares that are so much further down and to the right.
constexpr Mask shifted(Mask lines, Direction direction, Square shift) {
    const int by = linesThrough(shift)[direction] - linesThrough(Square{0, 0})[direction];
    return by >= 0 ? lines << by : lines >> -by;
}

/// The demand after its pattern has slid. It must require each row and column that it allows, and
/// the result does too, unless the shift is none.
inline Demand slid(Demand demand, Square shift, BoardSize size) {
    if (shift == Square{0, 0})
        return demand;
    for (const Direction direction : allDirections) {
        demand.allowed[direction] = ~shifted(~demand.allowed[direction], direction, shift);
        demand.required[direction] = shifted(demand.required[direction], direction, shift);
    }
    demand.required[Rows] = demand.allowed[Rows] &= lowBits(size.rows);
    demand.required[Columns] = demand.allowed[Columns] &= lowBits(size.columns);
    return demand;
}

} // namespace gridwright::queens
