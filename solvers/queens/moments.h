#pragma once

#include "queens/placer.h"

#include <vector>

namespace gridwright::queens {

/// The sum of some line numbers, and the sum of their squares.
struct Sums {
    int plain = 0;
    int squares = 0;

    Sums with(int line) const { return {plain + line, squares + line * line}; }
    static Sums of(Mask lines) {
        Sums sums;
        for (const int line : BitsOf(lines))
            sums = sums.with(line);
        return sums;
    }
};

/// Sums over the numbers of some diagonals and anti-diagonals.
struct Moments {
    int diagonals = 0;
    int antiDiagonals = 0;
    int squares = 0; ///< Over both directions.

    static Moments of(Mask diagonalSet, Mask antiDiagonalSet) {
        const Sums down = Sums::of(diagonalSet);
        const Sums up = Sums::of(antiDiagonalSet);
        return {down.plain, up.plain, down.squares + up.squares};
    }
};

/// Tests the diagonals of a demand against the moments that its rows and columns imply.
class MomentFilter {
public:
    explicit MomentFilter(int queens) : queens_(queens) {}

    /// Takes the rows and columns that the next demands share.
    void aimAt(const Demand& demand);
    /// One of these is the moments of all the queens. Empty if they are too many to be worth
    /// trying.
    std::span<const Moments> goals() const { return goals_; }

    /// Closes the diagonals that cannot make up any goal, and says whether some can.
    bool narrow(Demand& demand) const;

private:
    int queens_;
    std::vector<Moments> goals_;
};

} // namespace gridwright::queens
