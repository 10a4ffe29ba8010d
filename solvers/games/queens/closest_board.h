#pragma once

#include <gridwright/queens.h>

#include <array>
#include <bit>
#include <cstdlib>

/// What the two searches for the closest placements count with.
namespace gridwright::games::closest {

/// The squares that no queen covers yet.
class Bare {
public:
    explicit Bare(BoardSize size) : rows_(size.rows) {
        for (int row = 0; row < rows_; ++row)
            masks_[row] = static_cast<std::uint32_t>((std::uint64_t{1} << size.columns) - 1);
    }

    int rows() const { return rows_; }
    std::uint32_t mask(int row) const { return masks_[row]; }
    bool has(Square square) const { return (masks_[square.row] >> square.column & 1U) != 0; }

    Bare with(Square queen) const {
        Bare rest = *this;
        const std::uint32_t column = std::uint32_t{1} << queen.column;
        for (int row = 0; row < rows_; ++row) {
            const int distance = std::abs(row - queen.row);
            rest.masks_[row] &= ~(column | column << distance | column >> distance);
        }
        rest.masks_[queen.row] = 0;
        return rest;
    }

    Bare commonWith(Bare other) const {
        for (int row = 0; row < rows_; ++row)
            other.masks_[row] &= masks_[row];
        return other;
    }

private:
    int rows_;
    std::array<std::uint32_t, queens::maxSide> masks_{};
};

/// The bare squares on each line, which tell at once what a queen would cover.
class Gains {
public:
    explicit Gains(const Bare& bare) : bare_(bare) {
        for (int row = 0; row < bare.rows(); ++row) {
            for (std::uint32_t rest = bare.mask(row); rest != 0; rest &= rest - 1) {
                const int column = std::countr_zero(rest);
                ++rows_[row];
                ++columns_[column];
                ++rising_[row + column];
                ++falling_[row - column + queens::maxSide];
            }
            bareCount_ += rows_[row];
        }
    }

    int bareCount() const { return bareCount_; }
    int of(Square queen) const {
        const auto [row, column] = queen;
        // A queen's own square is on all four of its lines.
        return rows_[row] + columns_[column] + rising_[row + column] +
               falling_[row - column + queens::maxSide] - (bare_.has(queen) ? 3 : 0);
    }

private:
    const Bare& bare_;
    std::array<std::uint8_t, queens::maxSide> rows_{};
    std::array<std::uint8_t, queens::maxSide> columns_{};
    std::array<std::uint8_t, 2 * queens::maxSide> rising_{};
    std::array<std::uint8_t, 2 * queens::maxSide> falling_{};
    int bareCount_ = 0;
};

/// A puzzle with its pinned queens in place.
struct Start {
    queens::Placement pinned;
    Bare bare;
    std::vector<Square> open; ///< Where another queen may stand, in order.
    int freeQueens = 0;
    bool independent = false;
};

} // namespace gridwright::games::closest
