#pragma once

#include "common/compiler.h"
#include "queens/placer.h"

#include <optional>
#include <vector>

namespace gridwright::queens {

/// The squares of a row that are seen from some columns of another row, this far away.
constexpr std::uint32_t reach(Mask columns, int distance) {
    return columns | columns << distance | columns >> distance;
}

/// Finds the placements with given empty rows by covering those rows square by square.
class RowSweep {
public:
    explicit RowSweep(Worker& worker);

    /// Claims its own tasks, so every worker makes the same calls.
    void run(Mask emptyRows, SymmetrySet subgroup);

private:
    struct Node {
        int left; ///< Queens still to be placed.
        Mask requiredRows;
        Lines barred; ///< For independent queens, the lines already taken.
        Grid bare;    ///< In the order of emptyRows_.
        /// For each of those, how many more squares than are bare the queens left might cover.
        std::array<std::int16_t, maxSide> slack;
    };

    std::optional<int> rowToHalve(const Node& root) const;
    void extend(const Node& node);
    void branch(const Node& node);
    GRIDWRIGHT_INLINE void tryQueen(const Node& node, Square queen);
    bool measureSlack(Node& node) const;
    Mask thriftySquares(const Node& node, int row) const;
    void placeRest(const Node& node);

    Worker& worker_;
    const Problem& problem_;
    Placer placer_;
    std::vector<Square> queens_;

    std::vector<int> emptyRows_;
    Mask allowedRows_ = 0;
    SymmetrySet subgroup_ = 0;
    Grid open_{};
};

} // namespace gridwright::queens
