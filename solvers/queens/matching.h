#pragma once

// Take the diagonals and the anti-diagonals as the two sides of a graph, and each square that only
// they can cover as an edge. The squares of a matching share no line, so each needs an occupied
// line of its own, and k queens have 2k of those. A queen's two lines also have its colour, so the
// queens of each colour number at least half of that colour's matching.

#include "queens/lines.h"

namespace gridwright::queens {

/// For each diagonal, the anti-diagonals that cross it on a square to be covered.
using Crossings = std::array<Mask, 2 * maxSide>;

/// A largest set of squares of which no two share a diagonal or an anti-diagonal.
class Matching {
public:
    int size(int colour) const { return std::popcount(diagonals_ & colourMask(colour)); }
    int queensNeeded() const { return (size(0) + 1) / 2 + (size(1) + 1) / 2; }

    /// Grows to take in new crossings, and gives up once more than `queens` are needed.
    bool grow(const Crossings& crossings, Mask diagonals, int queens) {
        Mask visited = 0;
        for (const int diagonal : BitsOf(diagonals & ~diagonals_)) {
            if (!augment(crossings, diagonal, visited))
                continue;
            diagonals_ |= bit(diagonal);
            if (queensNeeded() > queens)
                return false;
            visited = 0;
        }
        return true;
    }

private:
    bool augment(const Crossings& crossings, int diagonal, Mask& visited) {
        if (const Mask unmatched = crossings[diagonal] & ~antiDiagonals_) {
            const int antiDiagonal = std::countr_zero(unmatched);
            antiDiagonals_ |= bit(antiDiagonal);
            partner_[antiDiagonal] = static_cast<std::uint8_t>(diagonal);
            return true;
        }
        const Mask fresh = crossings[diagonal] & ~visited;
        visited |= fresh;
        for (const int antiDiagonal : BitsOf(fresh)) {
            if (augment(crossings, partner_[antiDiagonal], visited)) {
                partner_[antiDiagonal] = static_cast<std::uint8_t>(diagonal);
                return true;
            }
        }
        return false;
    }

    Mask diagonals_ = 0;
    Mask antiDiagonals_ = 0;
    std::array<std::uint8_t, 2 * maxSide> partner_{}; ///< Of each matched anti-diagonal.
};

} // namespace gridwright::queens
