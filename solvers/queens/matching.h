#pragma once

// Take the diagonals and the anti-diagonals as the two sides of a graph, and each square that only
// they can cover as an edge. The squares of a matching share no line, so each needs an occupied
// line of its own. A queen occupies two lines, both of its own colour, so the queens of each colour
// number at least half of that colour's matching.

#include "queens/crossings.h"

namespace gridwright::queens {

/// A set of crossings of which no two share a line.
class Matching {
public:
    int size(int colour) const { return std::popcount(diagonals_ & colourMask(colour)); }
    int queensNeeded(int colour) const { return (size(colour) + 1) / 2; }
    /// Includes all the diagonals that have a crossing.
    Mask crossedDiagonals() const { return crossed_; }
    Mask antiDiagonals() const { return antiDiagonals_; }
    int partnerOf(int antiDiagonal) const { return partner_[antiDiagonal]; }

    /// A quick test before a column's crossings are added. Those on unmatched lines share none.
    bool mightTake(int column, Mask rows, int queens) const {
        const Mask fresh =
            (rows << column & ~antiDiagonals_) & ~(backwards_ >> (maxSide - 1 - column) << column);
        const auto needed = [&](int colour) {
            return (std::popcount((antiDiagonals_ | fresh) & colourMask(colour)) + 1) / 2;
        };
        return needed(0) + needed(1) <= queens;
    }

    /// Grows as large as the crossings allow after some were added on these diagonals, but gives up
    /// once more than `queens` are needed.
    bool grow(const Crossings& crossings, Mask diagonals, int queens) {
        crossed_ |= diagonals;
        const auto fits = [&] { return queensNeeded(0) + queensNeeded(1) <= queens; };
        // Matching greedily first is cheap, and is often enough to give up.
        for (const int diagonal : BitsOf(diagonals & ~diagonals_))
            if (matchDirectly(crossings, diagonal))
                note(diagonal);
        Mask visited = 0;
        for (const int diagonal : BitsOf(crossed_ & ~diagonals_)) {
            if (!fits())
                return false;
            if (displace(crossings, diagonal, visited)) {
                note(diagonal);
                visited = 0;
            }
        }
        return fits();
    }

private:
    void note(int diagonal) {
        diagonals_ |= bit(diagonal);
        backwards_ |= bit(63 - diagonal);
    }

    bool matchDirectly(const Crossings& crossings, int diagonal) {
        const Mask unmatched = crossings.on(diagonal) & ~antiDiagonals_;
        if (unmatched == 0)
            return false;
        antiDiagonals_ |= bit(std::countr_zero(unmatched));
        partner_[std::countr_zero(unmatched)] = static_cast<std::uint8_t>(diagonal);
        return true;
    }

    /// Takes an anti-diagonal from a diagonal that can find itself another.
    bool displace(const Crossings& crossings, int diagonal, Mask& visited) {
        const Mask fresh = crossings.on(diagonal) & ~visited;
        visited |= fresh;
        for (const int antiDiagonal : BitsOf(fresh)) {
            const int rival = partner_[antiDiagonal];
            if (matchDirectly(crossings, rival) || displace(crossings, rival, visited)) {
                partner_[antiDiagonal] = static_cast<std::uint8_t>(diagonal);
                return true;
            }
        }
        return false;
    }

    Mask crossed_ = 0;
    Mask diagonals_ = 0;
    Mask backwards_ = 0; ///< The same diagonals, numbered from the other end.
    Mask antiDiagonals_ = 0;
    std::array<std::uint8_t, 2 * maxSide> partner_{};
};

} // namespace gridwright::queens
