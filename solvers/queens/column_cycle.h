#pragma once

#include "queens/peeling.h"
#include "queens/round.h"

namespace gridwright::queens {

/// Lists the patterns of exactly n - k empty columns that could go with given empty rows of a plain
/// board. There must be at least two such columns.
class ColumnCycle {
public:
    /// Takes each pattern once, pushed to the left edge.
    using OnPattern = std::function<void(Mask emptyColumns)>;

    ColumnCycle(Worker& worker, OnPattern onPattern);

    void run(Mask emptyRows);

private:
    struct Node {
        Mask columns; ///< The walk starts at bit 32.
        int step;     ///< Of the last one chosen.
    };

    int strideFor(Mask emptyRows) const;
    void extend(int chosen, std::span<const Node> parents);
    std::size_t listChildren(int chosen, std::span<const Node> parents);
    std::size_t keepHopeful(int chosen, std::size_t count);

    Worker& worker_;
    const OnPattern onPattern_;
    const int side_;
    const int queens_;
    std::vector<int> strides_;
    std::array<int, maxSide> columnAt_{}; ///< For each step.
    int emptyRowCount_ = 0;
    Peeling peeling_;
    std::vector<std::vector<Node>> levels_; ///< By the number of columns, each in order of steps.
};

} // namespace gridwright::queens
