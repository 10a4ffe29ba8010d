#pragma once

#include <gridwright/queens.h>

#include <array>
#include <bit>
#include <cstdint>

namespace gridwright::queens {

/// A set of parallel lines, or of squares in one row: bit i stands for the one numbered i.
using Mask = std::uint64_t;

/// A set of squares: for each row, a bit for each column.
using Grid = std::array<std::uint32_t, maxSide>;

enum Direction { Rows, Columns, Diagonals, AntiDiagonals };
inline constexpr std::array allDirections{Rows, Columns, Diagonals, AntiDiagonals};

/// Something known about each of the four directions.
template <typename Value>
using PerDirection = std::array<Value, allDirections.size()>;

/// A set of lines.
using Lines = PerDirection<Mask>;

/// A number for each line.
using LineTable = PerDirection<std::array<int, 2 * maxSide>>;

/// The lines through a square. The offset is even, so a square's two diagonals both have the
/// parity of its colour.
constexpr PerDirection<int> linesThrough(Square square) {
    return {square.row, square.column, square.column - square.row + maxSide,
            square.column + square.row};
}

constexpr Mask bit(int index) {
    return Mask{1} << index;
}

/// The bits below `count`, which is less than 64.
constexpr Mask lowBits(int count) {
    return bit(count) - 1;
}

constexpr bool has(Mask mask, int index) {
    return ((mask >> index) & 1) != 0;
}

/// The diagonals, of either direction, that run over squares of one colour.
constexpr Mask colourMask(int colour) {
    return Mask{0x5555555555555555} << colour;
}

/// The indices of a mask's bits, lowest first, for a range-based for.
class BitsOf {
public:
    constexpr explicit BitsOf(Mask mask) : rest_(mask) {}

    constexpr BitsOf begin() const { return *this; }
    static constexpr BitsOf end() { return BitsOf(0); }
    constexpr int operator*() const { return std::countr_zero(rest_); }
    constexpr void operator++() { rest_ &= rest_ - 1; }
    bool operator==(const BitsOf&) const = default;

private:
    Mask rest_;
};

/// The lines through any of some squares in a row.
constexpr Lines linesThrough(int row, Mask squares) {
    return {squares != 0 ? bit(row) : 0, squares, squares << (maxSide - row), squares << row};
}

constexpr void addLinesThrough(Square square, Lines& lines) {
    const PerDirection<int> through = linesThrough(square);
    for (const Direction direction : allDirections)
        lines[direction] |= bit(through[direction]);
}

constexpr void addToLinesThrough(Square square, int amount, LineTable& table) {
    const PerDirection<int> through = linesThrough(square);
    for (const Direction direction : allDirections)
        table[direction][through[direction]] += amount;
}

constexpr int sumOfLinesThrough(Square square, const LineTable& table) {
    const PerDirection<int> through = linesThrough(square);
    int sum = 0;
    for (const Direction direction : allDirections)
        sum += table[direction][through[direction]];
    return sum;
}

/// The squares of a row that lie on any of the lines.
constexpr std::uint32_t squaresOnAny(const Lines& lines, int row) {
    if (has(lines[Rows], row))
        return ~std::uint32_t{0};
    return lines[Columns] | lines[Diagonals] >> (maxSide - row) | lines[AntiDiagonals] >> row;
}

/// The squares of a row that a queen occupies or attacks.
constexpr std::uint32_t squaresSeenFrom(Square queen, int row) {
    Lines lines{};
    addLinesThrough(queen, lines);
    return squaresOnAny(lines, row);
}

template <typename Visit>
void forEachSquare(const Grid& grid, int rows, const Visit& visit) {
    for (int row = 0; row < rows; ++row)
        for (const int column : BitsOf(grid[row]))
            visit(Square{row, column});
}

constexpr int countOf(const Grid& squares) {
    int count = 0;
    for (const std::uint32_t row : squares)
        count += std::popcount(row);
    return count;
}

inline std::vector<Square> squaresIn(const Grid& grid) {
    std::vector<Square> squares;
    forEachSquare(grid, maxSide, [&](Square square) { squares.push_back(square); });
    return squares;
}

} // namespace gridwright::queens
