#pragma once

// A queen serves two lines of a cover only where they meet on an allowed row and column. If at most
// p such meetings share no line, a cover of n lines needs n - p queens. That holds wherever the
// pattern slides, so one test of a cover saves the tests of all its pairs at all positions.

#include "queens/covers.h"
#include "queens/slide.h"

namespace gridwright::queens {

/// The squares on which a queen might stand, at some position of a pattern.
class Seats {
public:
    Seats(const Demand& demand, Leeway leeway, Mask diagonals) {
        const Mask rows = doubled(demand.allowed[Rows], leeway.down);
        const Mask columns = doubled(demand.allowed[Columns], leeway.across);
        // As in Crossings::on(). Where the numbers wrap round, there are only more seats.
        for (const int diagonal : BitsOf(diagonals))
            on_[diagonal] =
                std::rotl(rows, diagonal + maxSide) & std::rotr(columns, diagonal + maxSide);
    }

    int queensNeeded(const Cover& cover) const {
        Mask met = 0;
        int meeting = 0;
        for (const int diagonal : BitsOf(cover.diagonals)) {
            const Mask seats = on_[diagonal] & cover.antiDiagonals;
            met |= seats;
            meeting += seats != 0 ? 1 : 0;
        }
        return std::popcount(cover.diagonals) + std::popcount(cover.antiDiagonals) -
               std::min(meeting, std::popcount(met));
    }

private:
    /// Bit 2i for line i, with so many more lines before the first.
    static Mask doubled(Mask lines, int before) {
        Mask result = ~(~Mask{0} >> 2 * before) & colourMask(0);
        for (const int line : BitsOf(lines))
            result |= bit(2 * line);
        return result;
    }

    /// For each diagonal, the anti-diagonals that meet it on a seat.
    std::array<Mask, 2 * maxSide> on_;
};

} // namespace gridwright::queens
