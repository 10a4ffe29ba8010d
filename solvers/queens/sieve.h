#pragma once

#include "common/compiler.h"

// Most pairs of covers leave no more than one spare line in a direction. The sum of the spare lines
// must then be 0 if there are none, and if neither direction has more than one, their sum of
// squares is the square of one sum plus the square of the other. Two spare lines a and b
// of one direction make 2(a² + b²) - (a + b)² the square of their distance. Equations stay true
// modulo 2^16, so the sieve tests sixteen goals at once in loops that compile to vector
// instructions, and only the positions that pass need the exact moment filter.

#include "queens/moments.h"

#include <algorithm>
#include <vector>

namespace gridwright::queens {

/// The goals of a pattern, at all the positions to which it can slide.
class Sieve {
public:
    void clear() {
        positions_.clear();
        isDownSum_ = isUpSum_ = {};
    }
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
        isDownSum_[lowByte(goal.diagonals)] = isUpSum_[lowByte(goal.antiDiagonals)] = 1;
    }

    /// A quicker test that needs no branch: a direction with no spare line has some goal's sum.
    int mightMeet(const Moments& lines, int spareDown, int spareUp) const {
        return std::min({1, isDownSum_[lowByte(lines.diagonals)] + spareDown,
                         isUpSum_[lowByte(lines.antiDiagonals)] + spareUp});
    }

    /// Visits each position where lines with these moments, and so many spare ones, might meet a
    /// goal.
    template <typename Visit>
    void forEachPosition(const Moments& lines, int spareDown, int spareUp,
                         const Visit& visit) const {
        const Equations equations{.down = allIf(spareDown == 0),
                                  .up = allIf(spareUp == 0),
                                  .gap = allIf(spareDown <= 1 && spareUp <= 1)};
        // Few lines meet all three, and to learn that none does is quicker than to name the lanes.
        if (equations.gap != 0) {
            Lanes passed{};
            for (std::size_t first = 0; first < positions_.size(); first += width)
                addPassing(groups_[first / width], lines, equations, passed);
            if (lanesOf(passed) == 0)
                return;
        }
        const bool hasTwo = std::max(spareDown, spareUp) == 2 && spareDown != spareUp;
        Square last{-1, -1};
        for (std::size_t first = 0; first < positions_.size(); first += width) {
            const Group& group = groups_[first / width];
            Lanes passed{};
            addPassing(group, lines, equations, passed);
            Mask lanes = lanesOf(passed);
            if (hasTwo && lanes != 0)
                lanes &= lanesWithTwoLines(group, lines, spareDown == 2);
            for (const int lane : BitsOf(lanes))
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

    /// What the spare lines must add to reach one goal.
    struct Rest {
        Rest(const Group& group, std::size_t lane, const Moments& lines)
            : down(group.diagonals[lane] - lines.diagonals),
              up(group.antiDiagonals[lane] - lines.antiDiagonals),
              gap(group.squares[lane] - lines.squares - squared(down) - squared(up)) {}

        Lane down;
        Lane up;
        Lane gap; ///< The sum of squares, less the squares of those two sums.
    };

    /// All ones for each part of the rest that must be 0.
    struct Equations {
        Lane down;
        Lane up;
        Lane gap;
    };

    static void addPassing(const Group& group, const Moments& lines, Equations equations,
                           Lanes& passed) {
        GRIDWRIGHT_NO_UNROLLING
        for (std::size_t lane = 0; lane < width; ++lane) {
            const Rest rest(group, lane, lines);
            const Lane miss = (rest.down & equations.down) | (rest.up & equations.up) |
                              (rest.gap & equations.gap);
            passed[lane] |= allIf(miss == 0);
        }
    }

    static std::uint8_t lowByte(int sum) { return static_cast<std::uint8_t>(sum); }
    static Lane squared(Lane value) { return unsigned{value} * value; }

    /// The goals that two spare lines of one direction and at most one of the other could meet.
    static Mask lanesWithTwoLines(const Group& group, const Moments& lines, bool twoAreDown) {
        const Lane downCounts = allIf(twoAreDown);
        Lanes spread;
        Lanes root{};
        GRIDWRIGHT_NO_UNROLLING
        for (std::size_t lane = 0; lane < width; ++lane) {
            const Rest rest(group, lane, lines);
            spread[lane] =
                2 * rest.gap + squared((rest.down & downCounts) | (rest.up & ~downCounts));
        }
        for (Lane step = maxSide; step > 0; step /= 2) {
            GRIDWRIGHT_NO_UNROLLING
            for (std::size_t lane = 0; lane < width; ++lane)
                root[lane] |= step & allIf(squared(root[lane] | step) <= spread[lane]);
        }
        Lanes passed;
        GRIDWRIGHT_NO_UNROLLING
        for (std::size_t lane = 0; lane < width; ++lane)
            passed[lane] = allIf(squared(root[lane]) == spread[lane]);
        return lanesOf(passed);
    }

    static Lane allIf(bool condition) { return condition ? 0xFFFF : 0; }

    static Mask lanesOf(const Lanes& passed) {
        static constexpr Lanes bits = [] {
            Lanes lanes{};
            for (std::size_t lane = 0; lane < width; ++lane)
                lanes[lane] = 1U << lane;
            return lanes;
        }();
        Lane any = 0;
        GRIDWRIGHT_NO_UNROLLING
        for (std::size_t lane = 0; lane < width; ++lane)
            any |= passed[lane] & bits[lane];
        return any;
    }

    std::array<std::uint8_t, 256> isDownSum_{};
    std::array<std::uint8_t, 256> isUpSum_{};
    std::vector<Group> groups_;
    std::vector<Square> positions_; ///< For each goal.
};

} // namespace gridwright::queens
