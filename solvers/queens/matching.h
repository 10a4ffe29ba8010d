#pragma once

// Take the diagonals and the anti-diagonals as the two sides of a graph, and each square that only
// they can cover as an edge. The squares of a matching share no line, so each needs an occupied
// line of its own. A queen occupies two lines, both of its own colour, so the queens of each colour
// number at least half of that colour's matching.

#include "queens/lines.h"

namespace gridwright::queens {

/// The squares that diagonals must cover.
struct Crossings {
    /// For each diagonal, the anti-diagonals that cross it on such a square.
    std::array<Mask, 2 * maxSide> of{};
    Mask diagonals = 0; ///< Includes all that have a crossing.

    void toggle(Square square) {
        const PerDirection<int> through = linesThrough(square);
        of[through[Diagonals]] ^= bit(through[AntiDiagonals]);
        diagonals |= bit(through[Diagonals]);
    }
};

/// A set of crossings of which no two share a line.
class Matching {
public:
    int size(int colour) const { return std::popcount(diagonals_ & colourMask(colour)); }
    int queensNeeded(int colour) const { return (size(colour) + 1) / 2; }
    Mask antiDiagonals() const { return antiDiagonals_; }
    int partnerOf(int antiDiagonal) const { return partner_[antiDiagonal]; }

    /// Grows as large as the crossings allow, but gives up once more than `queens` are needed.
    bool grow(const Crossings& crossings, int queens) {
        const auto fits = [&] { return queensNeeded(0) + queensNeeded(1) <= queens; };
        // Matching greedily first is cheap, and is often enough to give up.
        for (const int diagonal : BitsOf(crossings.diagonals & ~diagonals_))
            if (matchDirectly(crossings, diagonal))
                diagonals_ |= bit(diagonal);
        Mask visited = 0;
        for (const int diagonal : BitsOf(crossings.diagonals & ~diagonals_)) {
            if (!fits())
                return false;
            if (displace(crossings, diagonal, visited)) {
                diagonals_ |= bit(diagonal);
                visited = 0;
            }
        }
        return fits();
    }

private:
    bool matchDirectly(const Crossings& crossings, int diagonal) {
        const Mask unmatched = crossings.of[diagonal] & ~antiDiagonals_;
        if (unmatched == 0)
            return false;
        antiDiagonals_ |= bit(std::countr_zero(unmatched));
        partner_[std::countr_zero(unmatched)] = static_cast<std::uint8_t>(diagonal);
        return true;
    }

    /// Takes an anti-diagonal from a diagonal that can find itself another.
    bool displace(const Crossings& crossings, int diagonal, Mask& visited) {
        const Mask fresh = crossings.of[diagonal] & ~visited;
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

    Mask diagonals_ = 0;
    Mask antiDiagonals_ = 0;
    std::array<std::uint8_t, 2 * maxSide> partner_{};
};

} // namespace gridwright::queens
