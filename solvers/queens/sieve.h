#pragma once

// Most pairs of covers leave no more than one spare line in a direction. The sum of the spare lines
// must then be 0 if there are none, and if neither direction has more than one, their sum of
// squares is the square of one sum plus the square of the other. Equations stay true modulo 2^16,
// so the sieve tests sixteen goals at once in loops that compile to vector instructions, and only
// the positions that pass need the exact moment filter.

#include "queens/moments.h"

#include <vector>

namespace gridwright::queens {

/// The goals of a pattern, at all the positions to which it can slide.
class Sieve {
public:
    void clear() { positions_.clear(); }
    bool empty() const { return positions_.empty(); }

    /// The goals of one position must come together.
    void add(const Moments& goal, Square position) {
        const std::size_t index = positions_.size();
        if (index / width == groups_.size())
            groups_.emplace_back();
        Group& group = groups_[index / width];
        group.diagonals[index % width] = goal.diagonals;
        group.antiDiagonals[index % width] = goal.antiDiagonals;
        group.squares[index % width] = goal.squares;
        positions_.push_back(position);
    }

    /// Visits each position where lines with these moments, and so many spare ones, might meet a
    /// goal.
    template <typename Visit>
    void forEachPosition(const Moments& lines, int spareDown, int spareUp,
                         const Visit& visit) const {
        const Lane downCounts = allIf(spareDown == 0);
        const Lane upCounts = allIf(spareUp == 0);
        const Lane squaresCount = allIf(spareDown <= 1 && spareUp <= 1);
        Square last{-1, -1};
        for (std::size_t first = 0; first < positions_.size(); first += width) {
            const Group& group = groups_[first / width];
            Lanes passed;
#pragma GCC unroll 1
            for (std::size_t lane = 0; lane < width; ++lane) {
                const unsigned down = static_cast<Lane>(group.diagonals[lane] - lines.diagonals);
                const unsigned up =
                    static_cast<Lane>(group.antiDiagonals[lane] - lines.antiDiagonals);
                const Lane gap = group.squares[lane] - lines.squares - down * down - up * up;
                const Lane miss = (down & downCounts) | (up & upCounts) | (gap & squaresCount);
                passed[lane] = allIf(miss == 0);
            }
            for (const int lane : BitsOf(lanesOf(passed)))
                if (first + lane < positions_.size() && positions_[first + lane] != last)
                    visit(last = positions_[first + lane]);
        }
    }

private:
    static constexpr std::size_t width = 16;
    using Lane = std::uint16_t;
    using Lanes = std::array<Lane, width>;

    struct Group {
        Lanes diagonals, antiDiagonals, squares;
    };

    static Lane allIf(bool condition) {
        return condition ? 0xFFFF : 0;
    }

    static Mask lanesOf(const Lanes& passed) {
        static constexpr Lanes bits = [] {
            Lanes lanes{};
            for (std::size_t lane = 0; lane < width; ++lane)
                lanes[lane] = 1U << lane;
            return lanes;
        }();
        Lane any = 0;
#pragma GCC unroll 1
        for (std::size_t lane = 0; lane < width; ++lane)
            any |= passed[lane] & bits[lane];
        return any;
    }

    std::vector<Group> groups_;
    std::vector<Square> positions_; ///< For each goal.
};

} // namespace gridwright::queens
