#pragma once

#include "games/puzzle_id.h"
#include "games/region.h"

#include <QString>

#include <algorithm>
#include <cstdlib>
#include <optional>

namespace gridwright::games {

/// A straight run from the centre of one square to the centre of another.
struct Ray {
    Square from;
    Square to;

    bool operator==(const Ray&) const = default;
};

/// What a deduction rests on. The board draws each kind in one way, in every puzzle.
struct Grounds {
    std::vector<Square> squares{};  ///< Ringed: the squares that the sentence speaks of.
    std::vector<Square> points{};   ///< Ringed grid points: Flip's dots.
    std::vector<Ray> lines{};       ///< Banded: the rows or columns in question.
    std::vector<Ray> sights{};      ///< Thin lines: what sees what.
    std::vector<Region> supposed{}; ///< Ghosts: the steps tried for the sake of argument, in order.

    bool operator==(const Grounds&) const = default;
};

/// One use of one rule. It holds for every way to finish in par from the position. One with
/// neither a step nor a square to cross out is an impasse: there is no such way.
struct Deduction {
    QLatin1StringView rule{}; ///< Its name in `hint --json`, such as "last-square".
    Level level = Level::Easy;
    std::optional<Region> step{};   ///< The step that it forces, or else
    std::vector<Square> ruledOut{}; ///< the squares that it crosses out.
    Grounds where{};                ///< Where to look. It must not give the conclusion away.
    Grounds why{};

    bool operator==(const Deduction&) const = default;
};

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
