// On a long board few rows are empty and many columns, so choosing the columns decides little. But
// a queen covers at most three squares of another row, and that leaves little room for waste. The
// sweep takes the leftmost bare square, tries each queen that covers it, closing that queen's
// square to its siblings, and gives up when an empty row has more than three bare squares for each
// queen left. A queen that reaches left of that square wastes its reach, so the bound bites early.

#include "queens/row_sweep.h"

#include "common/accelerated.h"

#include <algorithm>
#include <cstdlib>

namespace gridwright::queens {

namespace {

constexpr int sweepTaskDepth = 2;
constexpr int sweepPieceDepth = 4;

/// The most of these squares that one queen in a row this far away could cover, or more.
int mostCovered(Mask bare, int distance) {
    const Mask neighbours = bare & bare >> distance;
    const Mask ends = bare & bare >> (2 * distance);
    return 1 + ((neighbours | ends) != 0 ? 1 : 0) + ((neighbours & ends) != 0 ? 1 : 0);
}

} // namespace

RowSweep::RowSweep(Worker& worker)
    : worker_(worker), problem_(worker.problem()), placer_(worker),
      queens_(worker.assignment().freeQueens) {}

void RowSweep::run(Mask emptyRows, SymmetrySet subgroup) {
    subgroup_ = subgroup;
    allowedRows_ = lowBits(problem_.size.rows) & ~emptyRows;
    open_ = problem_.open;
    emptyRows_.clear();
    Node root{static_cast<int>(queens_.size()), problem_.unpinnedRows() & ~emptyRows, {}, {}, {}};
    for (const int row : BitsOf(emptyRows)) {
        root.bare[emptyRows_.size()] = problem_.bare[row];
        emptyRows_.push_back(row);
    }
    if (!measureSlack(root))
        return;
    if (const std::optional<int> row = rowToHalve(root)) {
        // Of a placement and its mirror image, one has that row's queen on the right.
        const Mask open = open_[*row];
        const Mask notLeft = open & ~lowBits(problem_.size.columns / 2);
        const Mask right = open & ~lowBits((problem_.size.columns + 1) / 2);
        open_[*row] = notLeft & ~right;
        if (open_[*row] != 0)
            extend(root);
        open_[*row] = right;
        subgroup_ = bit(0);
    }
    extend(root);
}

/// A row with exactly one queen, if the mirror from left to right is the only symmetry left. One
/// beside an empty row is best: its queen covers squares near its own column.
std::optional<int> RowSweep::rowToHalve(const Node& root) const {
    if (std::popcount(subgroup_) != 2 || std::popcount(root.requiredRows) != root.left)
        return std::nullopt;
    const Symmetry symmetry = problem_.symmetries[std::countr_zero(subgroup_ & ~bit(0))];
    const Mask emptyRows = lowBits(problem_.size.rows) & ~allowedRows_;
    const Mask beside = root.requiredRows & reach(emptyRows, 1);
    if (beside == 0 ||
        transformed({0, 0}, symmetry, problem_.size) != Square{0, problem_.size.columns - 1})
        return std::nullopt;
    return std::countr_zero(beside);
}

void RowSweep::extend(const Node& node) {
    accelerated([&] { branch(node); });
}

void RowSweep::branch(const Node& node) {
    int leftmost = maxSide * maxSide;
    for (std::size_t index = 0; index < emptyRows_.size(); ++index)
        leftmost =
            std::min(leftmost, std::countr_zero(node.bare[index]) * maxSide + emptyRows_[index]);
    const Square target{leftmost % maxSide, leftmost / maxSide};
    const bool covered = target.column == maxSide;

    // Near the top, filling a required row makes tasks where there is nothing left to cover.
    const int placed = static_cast<int>(queens_.size()) - node.left;
    const bool done = covered && (placed >= sweepTaskDepth || node.requiredRows == 0);
    const bool startsTask = placed == sweepTaskDepth || (placed < sweepTaskDepth && done);
    if (!worker_.spend() || (startsTask && !worker_.claim()) ||
        (placed == sweepPieceDepth && !worker_.enterPiece()))
        return;
    if (done)
        placeRest(node);
    if (done || node.left == 0)
        return;

    Mask rows = std::popcount(node.requiredRows) == node.left ? node.requiredRows : allowedRows_;
    if (covered)
        rows = bit(std::countr_zero(node.requiredRows));
    const Grid openBefore = open_;
    for (const int row : BitsOf(rows)) {
        Mask candidates = open_[row];
        if (!covered)
            candidates &= reach(bit(target.column), std::abs(row - target.row));
        if (problem_.independent)
            candidates &= ~squaresOnAny(node.barred, row);
        // The others are in no placement below this node, so they close first.
        const Mask thrifty = candidates & thriftySquares(node, row);
        open_[row] &= ~candidates | thrifty;
        for (const int column : BitsOf(thrifty)) {
            open_[row] &= ~bit(column);
            tryQueen(node, {row, column});
        }
    }
    open_ = openBefore;
}

void RowSweep::tryQueen(const Node& node, Square queen) {
    Node child;
    child.left = node.left - 1;
    for (std::size_t index = 0; index < emptyRows_.size(); ++index)
        child.bare[index] =
            node.bare[index] & ~reach(bit(queen.column), std::abs(queen.row - emptyRows_[index]));
    child.requiredRows = node.requiredRows & ~bit(queen.row);
    if (!measureSlack(child))
        return;
    child.barred = node.barred;
    if (problem_.independent)
        addLinesThrough(queen, child.barred);
    queens_[child.left] = queen;
    extend(child);
}

/// Sharper than three a queen: a required row's queen covers squares only at that row's spacing.
/// False if some empty row cannot be covered.
bool RowSweep::measureSlack(Node& node) const {
    const int bySpareQueens = 3 * (node.left - std::popcount(node.requiredRows));
    for (std::size_t index = 0; index < emptyRows_.size(); ++index) {
        int slack = bySpareQueens - std::popcount(node.bare[index]);
        for (const int row : BitsOf(node.requiredRows))
            slack += mostCovered(node.bare[index], std::abs(row - emptyRows_[index]));
        if (slack < 0)
            return false;
        node.slack[index] = static_cast<std::int16_t>(slack);
    }
    return true;
}

/// The squares of a row where a queen wastes no more than the slack.
Mask RowSweep::thriftySquares(const Node& node, int row) const {
    Mask squares = open_[row];
    for (std::size_t index = 0; index < emptyRows_.size(); ++index) {
        const Mask bare = node.bare[index];
        const int distance = std::abs(row - emptyRows_[index]);
        const Mask left = bare << distance;
        const Mask right = bare >> distance;
        const std::array covering{~Mask{0}, left | bare | right,
                                  (left & right) | (bare & (left | right)), left & bare & right};
        const int counted = has(node.requiredRows, row) ? mostCovered(bare, distance) : 3;
        squares &= covering[std::max(0, counted - node.slack[index])];
    }
    return squares;
}

void RowSweep::placeRest(const Node& node) {
    Demand demand;
    demand.required[Rows] = node.requiredRows;
    for (const Direction direction : allDirections)
        demand.allowed[direction] = ~node.barred[direction];
    demand.allowed[Rows] &= allowedRows_;
    placer_.placeRest(std::span(queens_).subspan(node.left), demand, open_, subgroup_);
}

} // namespace gridwright::queens
