#pragma once

#include "queens/lines.h"

#include <vector>

namespace gridwright::queens {

struct WeightedSquare {
    Square square;
    int weight = 0;
};

/// A position of the square search.
struct Remainder {
    std::vector<WeightedSquare> bare; ///< Any positive weights will do, to begin with.
    std::vector<WeightedSquare> open; ///< Each weighs what it would cover.
};

/// Refutes positions, and closes open squares, by weighing what is left to cover.
class WeightBound {
public:
    static constexpr int usualWeight = 1 << 12;

    /// False if so many queens cannot cover the bare squares. Otherwise drops open squares that
    /// none of them can stand on, and leaves weights that suit the positions that follow.
    bool narrow(Remainder& remainder, int queens, int passes);

private:
    bool weighOpenSquares(Remainder& remainder, int queens);
    void shiftWeights(Remainder& remainder) const;

    std::array<std::array<int, maxSide>, maxSide> weightAt_{};
    std::vector<int> heaviest_; ///< Of the open squares, as many as the queens, descending.
};

} // namespace gridwright::queens
