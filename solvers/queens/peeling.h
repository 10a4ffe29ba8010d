#pragma once

// A matching of the crossings that is found without a branch, for several patterns at once. A
// crossing that is alone on one of its lines belongs to some largest matching, and takes its other
// line out. A few passes of that settle a sparse pattern, and what is left is matched greedily.

#include "common/compiler.h"
#include "queens/lines.h"

namespace gridwright::queens {

/// Bounds the queens that patterns of empty columns need beside the same empty rows.
class Peeling {
public:
    static constexpr std::size_t width = 8;
    using Lanes = std::array<Mask, width>;

    void setEmptyRows(Mask rows) {
        rows_.clear();
        while (rows != 0) {
            const int row =
                rows_.size() % 2 == 0 ? std::countr_zero(rows) : 63 - std::countl_zero(rows);
            rows_.push_back({.shifts = {Mask(maxSide - row), Mask(row)}});
            rows &= ~bit(row);
        }
    }

    /// Each pattern starts in column 0.
    std::array<int, width> queensNeeded(const Lanes& emptyColumns) {
        // A plain copy would be made in halves, for which the next whole load must wait.
        for (Row& row : rows_)
            eachLane([&](std::size_t lane) { row.crossings[lane] = emptyColumns[lane] | 1; });
        Lanes down{};
        Lanes up{};
        for (int pass = 0; pass < passes; ++pass) {
            peel(0, down, up);
            peel(1, up, down);
        }
        Lanes closed{};
        for (const Row& row : rows_) {
            const Mask toDown = row.shifts[0];
            const Mask toUp = row.shifts[1];
            eachLane([&](std::size_t lane) {
                const Mask fresh = row.crossings[lane] &
                                   ~(up[lane] >> toUp | (down[lane] | closed[lane]) >> toDown);
                up[lane] |= fresh << toUp;
                closed[lane] |= fresh << toDown;
            });
        }
        // Each matched crossing has one line here, and each colour's half is rounded up.
        std::array<int, width> needed{};
        for (std::size_t lane = 0; lane < width; ++lane) {
            const int ofOneColour = std::popcount((down[lane] ^ up[lane]) & colourMask(0)) & 1;
            needed[lane] =
                (std::popcount(down[lane]) + std::popcount(up[lane]) + ofOneColour + 1) >> 1;
        }
        return needed;
    }

private:
    static constexpr int passes = 3;

    struct Row {
        alignas(32) Lanes crossings{}; ///< The columns of those that are left.
        std::array<Mask, 2> shifts;    ///< From those to their diagonals and their anti-diagonals.
    };

    GRIDWRIGHT_INLINE static void eachLane(const auto& body) {
        GRIDWRIGHT_NO_UNROLLING
        for (std::size_t lane = 0; lane < width; ++lane)
            body(lane);
    }

    /// Takes the other line of each crossing that is alone on its line of this direction.
    GRIDWRIGHT_INLINE void peel(int direction, const Lanes& taken, Lanes& othersTaken) {
        Lanes once{};
        Lanes twice{};
        for (Row& row : rows_) {
            const Mask shift = row.shifts[direction];
            eachLane([&](std::size_t lane) {
                const Mask lines = row.crossings[lane] << shift & ~taken[lane];
                row.crossings[lane] = lines >> shift;
                twice[lane] |= once[lane] & lines;
                once[lane] |= lines;
            });
        }
        for (const Row& row : rows_) {
            const Mask shift = row.shifts[direction];
            const Mask otherShift = row.shifts[1 - direction];
            eachLane([&](std::size_t lane) {
                othersTaken[lane] |= (row.crossings[lane] & ~(twice[lane] >> shift)) << otherShift;
            });
        }
    }

    std::vector<Row> rows_; ///< From the outside inward, which suits the greedy pass.
};

} // namespace gridwright::queens
