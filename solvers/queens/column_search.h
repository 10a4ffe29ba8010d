#pragma once

#include "queens/diagonal_search.h"
#include "queens/line_symmetry.h"

#include <vector>

namespace gridwright::queens {

/// Finds the placements with given empty rows by choosing their empty columns.
class ColumnSearch {
public:
    ColumnSearch(Worker& worker, const LineSymmetry& symmetry);

    /// `tied` holds the symmetries that the rows alone do not rule out.
    void run(Mask emptyRows, const LineKey& rowKey, SymmetrySet tied);

private:
    struct Node {
        int decided = 0; ///< How many of order_.
        int spare = 0;   ///< How many more columns may be occupied.
        Mask doomed = 0; ///< Places in order_ of columns that cannot be left empty.
        Mask emptyColumns = 0;
        LineKey key{};
        SymmetrySet tied = 0;
        Matching matching{};
    };

    void extend(const Node& node);
    [[gnu::always_inline]] inline bool tryEmpty(const Node& parent, int index, Mask doomed);
    void finish(const Node& node);

    Worker& worker_;
    const Problem& problem_;
    const LineSymmetry& symmetry_;
    DiagonalSearch diagonalSearch_;
    std::vector<int> order_; ///< The unpinned columns, from the edges inward.

    Mask emptyRows_ = 0;
    LineKey rowKey_;
    std::array<Mask, maxSide> bareRowsIn_{}; ///< For each column.
    Crossings crossings_;
};

} // namespace gridwright::queens
