#pragma once

// Pins and forbidden squares only take placements away. So a round may search the plain board,
// where patterns slide and every symmetry holds, and keep the images that obey them.

#include "queens/symmetry_group.h"

#include <algorithm>

namespace gridwright::queens {

/// A problem's plain board, and the test of its placements against the problem.
class Filter {
public:
    explicit Filter(const Problem& problem)
        : plain_(problem.plainPuzzle()), group_(plain_), pins_(problem.pinCount()) {
        for (int row = 0; row < problem.size.rows; ++row) {
            for (int column = 0; column < problem.size.columns; ++column) {
                Effect& effect = effects_[row][column];
                for (const int symmetry : BitsOf(group_.all())) {
                    const Square to =
                        transformed({row, column}, plain_.symmetries[symmetry], problem.size);
                    if (std::ranges::binary_search(problem.pins, to))
                        effect.pinsMet += Mask{1} << laneBits * symmetry;
                    else if (!has(problem.open[to.row], to.column))
                        effect.barred |= bit(symmetry);
                }
            }
        }
    }

    const Problem& plain() const { return plain_; }
    const SymmetryGroup& group() const { return group_; }

    /// Those of the plain board's symmetries whose image of the queens obeys the problem. The
    /// queens are on the problem's board, which may be turned.
    SymmetrySet obeying(std::span<const Square> queens) const {
        Effect sum;
        for (const Square queen : queens) {
            sum.barred |= effects_[queen.row][queen.column].barred;
            sum.pinsMet += effects_[queen.row][queen.column].pinsMet;
        }
        SymmetrySet kept = 0;
        for (int symmetry = 0; symmetry < group_.order(); ++symmetry)
            kept |= Mask{(sum.pinsMet >> laneBits * symmetry & lowBits(laneBits)) == pins_}
                    << symmetry;
        return kept & ~sum.barred;
    }

    /// The least image that obeys, of a placement on the puzzle's own board. It may be none.
    Placement leastObeying(const Placement& placement) const {
        Placement turned = placement;
        for (Square& queen : turned)
            queen = plain_.turned(queen);
        return group_.leastImage(placement, obeying(turned));
    }

private:
    static constexpr int laneBits = 8;

    /// What becomes of a queen under each symmetry.
    struct Effect {
        SymmetrySet barred = 0;
        Mask pinsMet = 0; ///< A count in a lane for each.
    };

    const Problem plain_;
    const SymmetryGroup group_;
    const Mask pins_;
    std::array<std::array<Effect, maxSide>, maxSide> effects_{};
};

} // namespace gridwright::queens
