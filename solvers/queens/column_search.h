#pragma once

#include "common/compiler.h"
#include "queens/column_cycle.h"
#include "queens/diagonal_search.h"
#include "queens/line_symmetry.h"

#include <vector>

namespace gridwright::queens {

/// Finds the placements with given empty rows by choosing their empty columns.
class ColumnSearch {
public:
    ColumnSearch(Worker& worker, const LineSymmetry& symmetry);

    /// `tied` holds the symmetries that the rows alone do not rule out. A pattern that slides
    /// starts in the first row, and its key is for its own height. Any of `laterRows` may be empty
    /// too.
    void run(Mask emptyRows, Mask laterRows, const LineKey& rowKey, SymmetrySet tied, bool slides);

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

    SymmetrySet setWidth(int width);
    void takePattern(Mask emptyColumns);
    void extend(const Node& node);
    GRIDWRIGHT_INLINE Mask plainlyDoomed(const Node& node) const;
    GRIDWRIGHT_INLINE bool tryEmpty(const Node& parent, int index, Mask doomed);
    void finish(const Node& node, const LineKey& rowKey, Mask laterRows);
    void searchDiagonals(const Node& node, SymmetrySet subgroup);

    Worker& worker_;
    const Problem& problem_;
    const LineSymmetry& symmetry_;
    const bool onlyMirrored_;
    DiagonalSearch diagonalSearch_;
    std::optional<ColumnCycle> cycle_;
    /// For each width, the unpinned columns within it, from the edges inward.
    std::array<std::vector<int>, maxSide + 1> orders_;

    int height_ = 0;
    int width_ = 0;
    std::span<const int> order_;
    int edges_ = 0; ///< So many of order_ must be empty, as they are the pattern's edges.
    Leeway leeway_;
    Mask laterRows_ = 0;
    LineKey rowKey_;
    SymmetrySet tiedByRows_ = 0;
    Crossings crossings_;
};

} // namespace gridwright::queens
