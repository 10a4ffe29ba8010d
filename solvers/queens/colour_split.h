#pragma once

// A queen has colour 1 when just one of its row and its column is odd. If r queens are in odd rows,
// c in odd columns and b in both, then r + c - 2b have colour 1. That has the parity of r + c, is
// at least |r - c|, and is at most r + c and, by the same count of even lines, 2k - r - c. So the
// rows and columns leave only a few ways to split the k queens between the colours.

#include "queens/placer.h"

#include <algorithm>
#include <cstdlib>

namespace gridwright::queens {

/// The numbers of queens of each colour that are still possible.
class ColourSplit {
public:
    /// The most queens that this class can split.
    static constexpr int maxQueens = 62;

    ColourSplit(const Demand& demand, int queens) : queens_(queens) {
        const auto fewestOn = [&](Direction direction, int parity) {
            return std::popcount(demand.required[direction] & colourMask(parity));
        };
        for (int rows = fewestOn(Rows, 1); rows <= queens - fewestOn(Rows, 0); ++rows) {
            for (int columns = fewestOn(Columns, 1); columns <= queens - fewestOn(Columns, 0);
                 ++columns) {
                const int sum = rows + columns;
                ofColourOne_ |= lowBits(std::min(sum, 2 * queens - sum) + 1) &
                                ~lowBits(std::abs(rows - columns)) & colourMask(sum % 2);
            }
        }
    }

    /// The same splits, with the names of the colours exchanged.
    ColourSplit swapped() const {
        ColourSplit other = *this;
        other.ofColourOne_ = 0;
        for (const int count : BitsOf(ofColourOne_))
            other.ofColourOne_ |= bit(queens_ - count);
        return other;
    }
    void include(const ColourSplit& other) { ofColourOne_ |= other.ofColourOne_; }

    bool possible() const { return ofColourOne_ != 0; }

    /// Only while possible().
    int most(int colour) const {
        return colour == 1 ? 63 - std::countl_zero(ofColourOne_)
                           : queens_ - std::countr_zero(ofColourOne_);
    }

    ColourSplit withAtLeast(int count, int colour) const {
        ColourSplit narrower = *this;
        narrower.ofColourOne_ &= colour == 1 ? ~lowBits(count) : lowBits(queens_ - count + 1);
        return narrower;
    }

private:
    int queens_;
    Mask ofColourOne_ = 0; ///< Bit i is set if i queens may have colour 1.
};

} // namespace gridwright::queens
