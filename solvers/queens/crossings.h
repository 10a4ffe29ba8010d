#pragma once

#include "queens/problem.h"

namespace gridwright::queens {

/// The bare squares in an empty row and an empty column, which diagonals must cover.
class Crossings {
public:
    explicit Crossings(const Problem& problem) {
        forEachSquare(problem.bare, problem.size.rows, [this](Square square) {
            const PerDirection<int> through = linesThrough(square);
            bareOn_[through[Diagonals]] |= bit(through[AntiDiagonals]);
            bareRowsIn_[square.column] |= bit(square.row);
        });
    }

    /// Starts again, with no empty column.
    void setEmptyRows(Mask rows) {
        rows_ = upwards_ = doubledRows_ = doubledColumns_ = 0;
        for (const int row : BitsOf(rows))
            toggleRow(row);
    }
    void toggleRow(int row) {
        rows_ ^= bit(row);
        upwards_ ^= bit(maxSide - 1 - row);
        doubledRows_ ^= bit(2 * row);
    }
    Mask emptyRows() const { return rows_; }
    void toggleColumn(int column) { doubledColumns_ ^= bit(2 * column); }

    /// The rows in which a column has crossings, or would have if it were empty.
    Mask rowsIn(int column) const { return rows_ & bareRowsIn_[column]; }
    /// Includes the diagonals through those.
    Mask diagonalsThrough(int column) const { return upwards_ << (column + 1); }

    /// The anti-diagonals that meet a diagonal on a crossing. With d = c - r, the number c + r of
    /// the anti-diagonal is both 2r + d and 2c - d.
    Mask on(int diagonal) const {
        return std::rotl(doubledRows_, diagonal + maxSide) &
               std::rotr(doubledColumns_, diagonal + maxSide) & bareOn_[diagonal];
    }

private:
    std::array<Mask, 2 * maxSide> bareOn_{};
    std::array<Mask, maxSide> bareRowsIn_{};
    Mask rows_ = 0;
    Mask upwards_ = 0;        ///< The same rows, numbered from the bottom.
    Mask doubledRows_ = 0;    ///< Bit 2r for row r.
    Mask doubledColumns_ = 0; ///< Likewise.
};

} // namespace gridwright::queens
