// A square whose row and column are both empty can be covered only along a diagonal. Each further
// empty column adds such squares and takes none away, so once the matching shows that they need too
// many queens, no larger set of columns can do better. Columns are taken from the edges inward,
// because squares far apart share the fewest diagonals. A column refuted at one
// node is refuted at all below it, so a node tries its innermost choices first and tells the
// others.
//
// A further empty row only adds such squares too. So a search may be given just the outermost
// empty rows, and try the rest at the few sets of columns that survive.

#include "queens/column_search.h"

#include "common/accelerated.h"

#include <algorithm>

namespace gridwright::queens {

namespace {
constexpr int columnPieceDepth = 4;
}

ColumnSearch::ColumnSearch(Worker& worker, const LineSymmetry& symmetry)
    : worker_(worker), problem_(worker.problem()), symmetry_(symmetry),
      onlyMirrored_(worker.assignment().onlyMirrored), diagonalSearch_(worker),
      crossings_(problem_) {
    for (int width = 1; width <= problem_.size.columns; ++width) {
        for (int index = 0; index < width; ++index) {
            const int column = index % 2 == 0 ? index / 2 : width - 1 - index / 2;
            if (!has(problem_.pinnedLines[Columns], column))
                orders_[width].push_back(column);
        }
    }
    if (worker.assignment().method == Method::ByCycle &&
        problem_.size.columns - worker.assignment().freeQueens >= 2)
        cycle_.emplace(worker,
                       [this](Mask columns) { accelerated([&] { takePattern(columns); }); });
}

void ColumnSearch::run(Mask emptyRows, Mask laterRows, const LineKey& rowKey, SymmetrySet tied,
                       bool slides) {
    laterRows_ = laterRows;
    rowKey_ = rowKey;
    tiedByRows_ = tied;
    height_ = 64 - std::countl_zero(emptyRows);
    crossings_.setEmptyRows(emptyRows);
    const int columns = problem_.size.columns;
    const int queens = worker_.assignment().freeQueens;
    if (!slides) {
        width_ = columns;
        order_ = orders_[columns];
        edges_ = 0;
        leeway_ = {};
        extend({.spare = queens, .tied = tied});
    } else if (cycle_) {
        cycle_->run(emptyRows);
    } else {
        for (int width = columns; width >= columns - queens; --width)
            if (const SymmetrySet kept = setWidth(width))
                extend({.spare = queens - leeway_.across, .tied = kept});
    }
}

/// For a pattern that slides. Gives the symmetries that are still tied.
SymmetrySet ColumnSearch::setWidth(int width) {
    width_ = width;
    order_ = orders_[width];
    edges_ = std::min(2, width);
    leeway_ = {problem_.size.rows - height_, problem_.size.columns - width};
    return tiedByRows_ & symmetry_.ofShape(height_, width);
}

/// Goes on from the node at which these are the columns chosen so far.
void ColumnSearch::takePattern(Mask emptyColumns) {
    const SymmetrySet kept = setWidth(64 - std::countl_zero(emptyColumns));
    const LineKey key = LineKey::of(emptyColumns, width_);
    const SymmetrySet tied = kept == 0 ? 0 : symmetry_.stillTied(kept, rowKey_, key.open());
    if (tied == 0 || !worker_.enterPiece() || !worker_.spend(3))
        return;
    Node node{key.placesTaken(), width_ - key.placesTaken(), 0, emptyColumns, key, tied};
    Mask diagonals = 0;
    for (const int column : BitsOf(emptyColumns)) {
        crossings_.toggleColumn(column);
        diagonals |= crossings_.diagonalsThrough(column);
    }
    if (node.matching.grow(crossings_, diagonals, worker_.assignment().freeQueens))
        extend(node);
    crossings_.setEmptyRows(crossings_.emptyRows());
}

void ColumnSearch::extend(const Node& node) {
    accelerated([&] {
        if (node.decided < edges_) {
            tryEmpty(node, node.decided, 0);
            return;
        }
        // The order has each column just before its mirror image.
        if (onlyMirrored_ && node.decided % 2 == 1 && node.decided < width_) {
            tryEmpty(node, node.decided, node.doomed);
            return;
        }
        const int undecided = static_cast<int>(order_.size()) - node.decided;
        if (undecided == node.spare || (undecided < node.spare && !problem_.independent))
            finish(node, rowKey_, laterRows_);
        // Independent queens occupy one column each, so none of the spare ones may be left over.
        if (problem_.independent && undecided <= node.spare)
            return;
        Mask doomed = node.doomed | plainlyDoomed(node);
        if (std::popcount(doomed >> node.decided) > node.spare)
            return;
        const Mask seconds = onlyMirrored_ ? colourMask(1) : 0;
        for (int index = node.decided + std::min(undecided - 1, node.spare); index >= node.decided;
             --index) {
            const int spare = node.spare - (index - node.decided);
            if (has(doomed | seconds, index) || std::popcount(doomed >> index) > spare)
                continue;
            if (!worker_.spend(2))
                return;
            if (!tryEmpty(node, index, doomed))
                doomed |= bit(index);
        }
    });
}

Mask ColumnSearch::plainlyDoomed(const Node& node) const {
    const int queens = worker_.assignment().freeQueens;
    Mask doomed = 0;
    for (int index = node.decided; index < std::ssize(order_); ++index) {
        const int column = order_[index];
        doomed |= Mask{!node.matching.mightTake(column, crossings_.rowsIn(column), queens)}
                  << index;
    }
    return doomed;
}

/// Leaves this column empty, and occupies the undecided ones before it. False if the matching
/// refutes that.
bool ColumnSearch::tryEmpty(const Node& parent, int index, Mask doomed) {
    const int column = order_[index];
    Node node = parent;
    node.key.add(column, width_);
    node.tied = symmetry_.stillTied(node.tied, rowKey_, node.key.open());
    if (node.tied == 0)
        return true;
    node.decided = index + 1;
    node.doomed = doomed;
    node.spare -= index - parent.decided;
    node.emptyColumns |= bit(column);

    crossings_.toggleColumn(column);
    const bool fits = node.matching.grow(crossings_, crossings_.diagonalsThrough(column),
                                         worker_.assignment().freeQueens);
    if (fits && (std::popcount(node.emptyColumns) != columnPieceDepth || worker_.enterPiece()))
        extend(node);
    crossings_.toggleColumn(column);
    return fits;
}

/// Occupies all the undecided columns, and tries each subset of the later rows as empty.
void ColumnSearch::finish(const Node& node, const LineKey& rowKey, Mask laterRows) {
    if (const SymmetrySet subgroup =
            symmetry_.stillTied(node.tied, rowKey.closed(), node.key.closed()))
        searchDiagonals(node, subgroup);
    // A row that is refuted here is not tried beside further ones.
    Mask possible = 0;
    for (const int row : BitsOf(laterRows)) {
        Node wider = node;
        crossings_.toggleRow(row);
        const bool fits = accelerated([&] {
            return wider.matching.grow(crossings_, linesThrough(row, node.emptyColumns)[Diagonals],
                                       worker_.assignment().freeQueens);
        });
        if (fits && worker_.spend()) {
            LineKey widerKey = rowKey;
            widerKey.add(row, height_);
            finish(wider, widerKey, possible);
            possible |= bit(row);
        }
        crossings_.toggleRow(row);
    }
}

void ColumnSearch::searchDiagonals(const Node& node, SymmetrySet subgroup) {
    Demand demand;
    demand.allowed[Rows] = lowBits(problem_.size.rows) & ~crossings_.emptyRows();
    demand.allowed[Columns] = lowBits(problem_.size.columns) & ~node.emptyColumns;
    for (const Direction direction : {Rows, Columns})
        demand.required[direction] = demand.allowed[direction] & ~problem_.pinnedLines[direction];
    diagonalSearch_.run(demand, leeway_, crossings_, node.matching, subgroup);
}

} // namespace gridwright::queens
