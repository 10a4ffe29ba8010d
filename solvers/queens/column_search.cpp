// A square whose row and column are both empty can be covered only along a diagonal. Each further
// empty column adds such squares and takes none away, so once the matching shows that they need too
// many queens, no larger set of columns can do better. Columns are taken from the edges inward,
// because squares far apart share the fewest diagonals. A column refuted at one
// node is refuted at all below it, so a node tries its innermost choices first and tells the
// others.

#include "queens/column_search.h"

#include "queens/accelerated.h"

#include <algorithm>

namespace gridwright::queens {

ColumnSearch::ColumnSearch(Worker& worker, const LineSymmetry& symmetry)
    : worker_(worker), problem_(worker.problem()), symmetry_(symmetry), diagonalSearch_(worker) {
    for (int index = 0; index < problem_.size.columns; ++index) {
        const int column = index % 2 == 0 ? index / 2 : problem_.size.columns - 1 - index / 2;
        if (!has(problem_.pinnedLines[Columns], column))
            order_.push_back(column);
    }
}

void ColumnSearch::run(Mask emptyRows, const LineKey& rowKey, SymmetrySet tied) {
    emptyRows_ = emptyRows;
    rowKey_ = rowKey;
    bareRowsIn_ = {};
    for (const int row : BitsOf(emptyRows))
        for (const int column : BitsOf(problem_.bare[row]))
            bareRowsIn_[column] |= bit(row);
    extend({.spare = worker_.assignment().freeQueens, .tied = tied});
}

void ColumnSearch::extend(const Node& node) {
    accelerated([&] {
        const int undecided = static_cast<int>(order_.size()) - node.decided;
        if (undecided == node.spare || (undecided < node.spare && !problem_.independent))
            finish(node);
        // Independent queens occupy one column each, so none of the spare ones may be left over.
        if (problem_.independent && undecided <= node.spare)
            return;
        Mask doomed = node.doomed;
        for (int index = node.decided + std::min(undecided - 1, node.spare); index >= node.decided;
             --index) {
            const int spare = node.spare - (index - node.decided);
            if (has(doomed, index) || std::popcount(doomed >> index) > spare)
                continue;
            if (!worker_.spend(2))
                return;
            if (!tryEmpty(node, index, doomed))
                doomed |= bit(index);
        }
    });
}

/// Leaves this column empty, and occupies the undecided ones before it. False if the matching
/// refutes that.
bool ColumnSearch::tryEmpty(const Node& parent, int index, Mask doomed) {
    const int column = order_[index];
    const int side = problem_.size.columns;
    Node node = parent;
    node.key.add(column, side);
    node.tied = symmetry_.stillTied(node.tied, rowKey_, node.key, LineKey::settledBy(column, side));
    if (node.tied == 0)
        return true;
    node.decided = index + 1;
    node.doomed = doomed;
    node.spare -= index - parent.decided;
    node.emptyColumns |= bit(column);

    const Mask diagonalsBefore = crossings_.diagonals;
    for (const int row : BitsOf(bareRowsIn_[column]))
        crossings_.toggle({row, column});
    const bool fits = node.matching.grow(crossings_, worker_.assignment().freeQueens);
    if (fits)
        extend(node);
    for (const int row : BitsOf(bareRowsIn_[column]))
        crossings_.toggle({row, column});
    crossings_.diagonals = diagonalsBefore;
    return fits;
}

/// Occupies all the undecided columns.
void ColumnSearch::finish(const Node& node) {
    const SymmetrySet subgroup =
        symmetry_.stillTied(node.tied, rowKey_, node.key, LineSymmetry::allSettled);
    if (subgroup == 0)
        return;
    Demand demand;
    demand.allowed[Rows] = lowBits(problem_.size.rows) & ~emptyRows_;
    demand.allowed[Columns] = lowBits(problem_.size.columns) & ~node.emptyColumns;
    for (const Direction direction : {Rows, Columns})
        demand.required[direction] = demand.allowed[direction] & ~problem_.pinnedLines[direction];
    diagonalSearch_.run(demand, crossings_, node.matching, subgroup);
}

} // namespace gridwright::queens
