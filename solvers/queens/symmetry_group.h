#pragma once

#include "queens/problem.h"

#include <span>
#include <vector>

namespace gridwright::queens {

/// Some of a problem's symmetries: bit i stands for Problem::symmetries[i].
using SymmetrySet = Mask;

/// A problem's symmetries, acting on placements on the puzzle's own board.
class SymmetryGroup {
public:
    explicit SymmetryGroup(const Problem& problem);

    int order() const { return static_cast<int>(images_.size()); }
    SymmetrySet all() const { return lowBits(order()); }

    Square image(int symmetry, Square square) const {
        return images_[symmetry][square.row][square.column];
    }
    void image(int symmetry, std::span<const Square> queens, Placement& result) const;
    Placement leastImage(const Placement& placement) const { return leastImage(placement, all()); }
    /// Under these symmetries only. Empty if there are none.
    Placement leastImage(const Placement& placement, SymmetrySet symmetries) const;

    /// How many symmetries of a subgroup leave the placement as it is, or 0 if one of them
    /// gives a smaller placement.
    int fixersIfLeast(std::span<const Square> queens, SymmetrySet subgroup,
                      Placement& scratch) const;

private:
    std::vector<std::array<std::array<Square, maxSide>, maxSide>> images_;
};

} // namespace gridwright::queens
