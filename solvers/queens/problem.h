#pragma once

#include "queens/lines.h"

#include <span>
#include <vector>

namespace gridwright::queens {

/// A puzzle as the searches see it: turned so that it has no more rows than columns, with the
/// pinned queens already in place. The queens still to be placed are called free.
struct Problem {
    /// Throws std::invalid_argument for a bad side or a square off the board.
    explicit Problem(const Puzzle& puzzle);

    /// Takes a square of the problem to the puzzle's board, or back.
    Square turned(Square square) const {
        return transposed ? Square{square.column, square.row} : square;
    }
    /// The pinned queens and these free ones, as a placement on the puzzle's board.
    void complete(std::span<const Square> freeQueens, Placement& placement) const;

    /// The same board and rule, with no square pinned or forbidden.
    Puzzle plainPuzzle() const;

    int pinCount() const { return static_cast<int>(pins.size()); }
    Mask unpinnedRows() const { return lowBits(size.rows) & ~pinnedLines[Rows]; }

    bool transposed;
    BoardSize size;
    bool independent;
    bool isPlain;             ///< No square is pinned or forbidden.
    std::vector<Square> pins; ///< In order.
    Lines pinnedLines{};
    Grid open{};            ///< Where a free queen may stand.
    Grid bare{};            ///< What the pinned queens leave uncovered.
    Grid inReach{};         ///< The bare squares that a free queen could cover.
    bool pinsClash = false; ///< One is forbidden, or attacks another where none may.

    /// The pins clash, or some square is out of every open square's reach.
    bool hopeless = false;
    /// Those that preserve the pinned and the forbidden squares, the identity first.
    std::vector<Symmetry> symmetries;
};

} // namespace gridwright::queens
