#pragma once

#include "games/deduction.h"

#include <algorithm>
#include <cstdlib>

namespace gridwright::games {

/// Whether two squares share a row, column or diagonal. A square sees itself.
inline bool sees(Square one, Square other) {
    const int down = std::abs(one.row - other.row);
    const int across = std::abs(one.column - other.column);
    return down == 0 || across == 0 || down == across;
}

/// The squares of a row or column, which must run rightward or down.
inline std::vector<Square> squaresAlong(Ray line) {
    std::vector<Square> squares;
    for (int row = line.from.row; row <= line.to.row; ++row)
        for (int column = line.from.column; column <= line.to.column; ++column)
            squares.push_back({row, column});
    return squares;
}

} // namespace gridwright::games
