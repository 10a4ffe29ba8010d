#pragma once

#include <array>
#include <compare>

namespace gridwright {

/// A square of a board, counted from 0 at the top left. Squares order row by row.
struct Square {
    int row = 0;
    int column = 0;

    auto operator<=>(const Square&) const = default;
};

struct BoardSize {
    int rows = 0;
    int columns = 0;

    constexpr bool contains(Square square) const {
        return square.row >= 0 && square.row < rows && square.column >= 0 &&
               square.column < columns;
    }
    bool operator==(const BoardSize&) const = default;
};

/// The symmetries of a square. Rotations are clockwise, and a mirror is named after its axis.
enum class Symmetry {
    Identity,
    Rotate90,
    Rotate180,
    Rotate270,
    VerticalMirror,
    AntiDiagonalMirror,
    HorizontalMirror,
    DiagonalMirror,
};

inline constexpr std::array allSymmetries{
    Symmetry::Identity,         Symmetry::Rotate90,       Symmetry::Rotate180,
    Symmetry::Rotate270,        Symmetry::VerticalMirror, Symmetry::AntiDiagonalMirror,
    Symmetry::HorizontalMirror, Symmetry::DiagonalMirror,
};

/// Where `square` goes. A symmetry that trades rows for columns needs a square board.
constexpr Square transformed(Square square, Symmetry symmetry, BoardSize size) {
    const int fromBottom = size.rows - 1 - square.row;
    const int fromRight = size.columns - 1 - square.column;
    switch (symmetry) {
    case Symmetry::Identity:
        break;
    case Symmetry::Rotate90:
        return {square.column, fromBottom};
    case Symmetry::Rotate180:
        return {fromBottom, fromRight};
    case Symmetry::Rotate270:
        return {fromRight, square.row};
    case Symmetry::VerticalMirror:
        return {square.row, fromRight};
    case Symmetry::AntiDiagonalMirror:
        return {fromRight, fromBottom};
    case Symmetry::HorizontalMirror:
        return {fromBottom, square.column};
    case Symmetry::DiagonalMirror:
        return {square.column, square.row};
    }
    return square;
}

} // namespace gridwright
