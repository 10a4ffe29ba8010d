#pragma once

// A symmetry takes the placements with empty rows A and empty columns B, one for one, to those of
// the image of (A, B). So it is enough to search the least pair of each class, and to expand what
// is found there. Pairs are ordered by A and then by B, and sets of lines by their outermost lines
// first. That is the order in which the columns are decided, so a pair that is not least usually
// shows it after a column or two.

#include "queens/symmetry_group.h"

#include <algorithm>
#include <vector>

namespace gridwright::queens {

/// A set of rows or of columns as a number in that order, and likewise its mirror image.
struct LineKey {
    static constexpr Mask allSettled = ~Mask{0};

    std::array<Mask, 2> byMirroring{};
    Mask settled = 0; ///< The bits that can no longer change, in both.

    static LineKey of(Mask lines, int side) {
        LineKey key;
        for (const int line : BitsOf(lines))
            key.add(line, side);
        return key.closed();
    }

    /// The lines that come after all of these in the order.
    static Mask linesAfter(Mask lines, int side) {
        const int taken = of(lines, side).placesTaken();
        return lowBits(side - taken) << (taken + 1) / 2;
    }

    /// How many places of the order there are up to the last line.
    int placesTaken() const { return position(0, 1) + 1 - std::countr_zero(byMirroring[0]); }

    void add(int line, int side) {
        byMirroring[0] |= bit(position(line, side));
        byMirroring[1] |= bit(position(side - 1 - line, side));
    }

    /// If no line will be added.
    LineKey closed() const { return {byMirroring, allSettled}; }
    /// If lines may be added after the last. There must be one.
    LineKey open() const {
        return {byMirroring, ~lowBits((std::countr_zero(byMirroring[0]) + 1) & ~1)};
    }

private:
    /// Counts down through the first line, the last, the second, the last but one, and so on.
    static int position(int line, int side) {
        return 2 * maxSide - 3 - std::min(2 * line, 2 * (side - 1 - line) + 1);
    }
};

class LineSymmetry {
public:
    explicit LineSymmetry(const Problem& problem) {
        constexpr BoardSize probe{2, 2};
        for (const Symmetry symmetry : problem.symmetries) {
            const Square corner = transformed({0, 0}, symmetry, probe);
            const bool swaps = transformed({0, 1}, symmetry, probe).row != corner.row;
            actions_.push_back({swaps, corner.row, corner.column});
        }
    }

    SymmetrySet all() const { return lowBits(static_cast<int>(actions_.size())); }
    bool swapsRowsAndColumns() const { return std::ranges::any_of(actions_, &Action::swaps); }

    /// For patterns that slide: the symmetries that keep their height and width. Empty if the
    /// transposes of these patterns are searched instead.
    SymmetrySet ofShape(int height, int width) const {
        SymmetrySet kept = all();
        for (const int index : BitsOf(all())) {
            if (actions_[index].swaps && height > width)
                return 0;
            if (actions_[index].swaps && height < width)
                kept &= ~bit(index);
        }
        return kept;
    }

    /// Those of `tied` whose image of the pair still equals it as far as the keys are settled.
    /// Empty if one of them gives a smaller pair.
    SymmetrySet stillTied(SymmetrySet tied, const LineKey& rows, const LineKey& columns) const {
        for (const int index : BitsOf(tied & ~bit(0))) {
            const Action action = actions_[index];
            const Mask known = action.swaps              ? rows.settled & columns.settled
                               : action.mirrorsRows != 0 ? rows.settled
                                                         : LineKey::allSettled;
            Mask own = rows.byMirroring[0] & known;
            Mask image = (action.swaps ? columns : rows).byMirroring[action.mirrorsRows] & known;
            if (own == image && known == LineKey::allSettled) {
                own = columns.byMirroring[0] & columns.settled;
                image = (action.swaps ? rows : columns).byMirroring[action.mirrorsColumns] &
                        columns.settled;
            }
            if (image < own)
                return 0;
            if (image > own)
                tied &= ~bit(index);
        }
        return tied;
    }

private:
    /// First rows and columns trade places or not, and then each is mirrored or not.
    struct Action {
        bool swaps;
        int mirrorsRows;
        int mirrorsColumns;
    };

    std::vector<Action> actions_;
};

} // namespace gridwright::queens
