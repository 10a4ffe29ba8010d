// The last step of the line search. When the queens left are only as many as the required lines of
// a direction, each must take one of those, so that direction's other lines close. A required line
// with no open square ends the branch. Otherwise some queen stands on a required line with few
// squares: each is tried in turn, and then closed to its siblings so that nothing is found twice.

#include "queens/placer.h"

#include "common/accelerated.h"

#include <algorithm>
#include <limits>

namespace gridwright::queens {

namespace {

/// Closes the lines that no queen can be spared for. False if the queens are too few.
bool tighten(Demand& demand, int queens) {
    const Lines& required = demand.required;
    for (const Direction direction : {Rows, Columns}) {
        const int count = std::popcount(required[direction]);
        if (count > queens)
            return false;
        if (count == queens)
            demand.allowed[direction] &= required[direction];
    }
    int needed = 0;
    Lines spare{};
    for (const int colour : {0, 1}) {
        const int excess = std::popcount(required[Diagonals] & colourMask(colour)) -
                           std::popcount(required[AntiDiagonals] & colourMask(colour));
        needed += std::popcount(required[Diagonals] & colourMask(colour)) + std::max(0, -excess);
        spare[Diagonals] |= excess < 0 ? colourMask(colour) : 0;
        spare[AntiDiagonals] |= excess > 0 ? colourMask(colour) : 0;
    }
    if (needed == queens)
        for (const Direction direction : {Diagonals, AntiDiagonals})
            demand.allowed[direction] &= required[direction] | spare[direction];
    return needed <= queens;
}

/// For each number up to three, the lines with more open squares than that.
using Plenty = std::array<Lines, 4>;

/// A required line that is cheap to branch on, or every row if no line is required.
Lines lineToFill(const Demand& demand, const Plenty& plenty, int shortestRow, int rowLength) {
    Lines line{};
    const int levels = static_cast<int>(plenty.size());
    const int longest = demand.required[Rows] != 0 ? std::min(levels, rowLength) - 1 : levels;
    for (int squares = 1; squares <= longest; ++squares) {
        for (const Direction direction : {Columns, Diagonals, AntiDiagonals}) {
            const Mask tooLong = squares < levels ? plenty[squares][direction] : 0;
            if (const Mask choices = demand.required[direction] & ~tooLong) {
                line[direction] = bit(std::countr_zero(choices));
                return line;
            }
        }
    }
    line[Rows] = demand.required[Rows] != 0 ? bit(shortestRow) : demand.allowed[Rows];
    return line;
}

} // namespace

Placer::Placer(Worker& worker)
    : worker_(worker), problem_(worker.problem()), queens_(worker.assignment().freeQueens) {}

void Placer::placeRest(std::span<const Square> placed, const Demand& demand, const Grid& open,
                       SymmetrySet subgroup) {
    subgroup_ = subgroup;
    std::copy_backward(placed.begin(), placed.end(), queens_.end());
    place(demand, open, static_cast<int>(queens_.size() - placed.size()));
}

void Placer::place(const Demand& demand, const Grid& open, int left) {
    accelerated([&] { branch(demand, open, left); });
}

void Placer::branch(Demand demand, const Grid& open, int left) {
    if (!worker_.spend() || !tighten(demand, left))
        return;
    if (left == 0) {
        worker_.found(queens_, subgroup_);
        return;
    }

    const Lines& allowed = demand.allowed;
    Grid stillOpen{};
    Plenty plenty{};
    int fewest = std::numeric_limits<int>::max();
    for (const int row : BitsOf(allowed[Rows])) {
        stillOpen[row] = open[row] & allowed[Columns] & allowed[Diagonals] >> (maxSide - row) &
                         allowed[AntiDiagonals] >> row;
        const Lines lines = linesThrough(row, stillOpen[row]);
        for (const Direction direction : allDirections) {
            for (std::size_t more = plenty.size() - 1; more > 0; --more)
                plenty[more][direction] |= plenty[more - 1][direction] & lines[direction];
            plenty[0][direction] |= lines[direction];
        }
        if (has(demand.required[Rows], row))
            fewest = std::min(fewest, std::popcount(stillOpen[row]) * maxSide + row);
    }
    for (const Direction direction : allDirections)
        if ((demand.required[direction] & ~plenty[0][direction]) != 0)
            return;

    const Lines line = lineToFill(demand, plenty, fewest % maxSide, fewest / maxSide);
    for (const int row : BitsOf(line[Rows] != 0 ? line[Rows] : allowed[Rows])) {
        for (const int column : BitsOf(stillOpen[row] & squaresOnAny(line, row))) {
            stillOpen[row] &= ~bit(column);
            queens_[left - 1] = {row, column};
            place(after({row, column}, demand), stillOpen, left - 1);
        }
    }
}

Demand Placer::after(Square queen, Demand demand) const {
    const PerDirection<int> through = linesThrough(queen);
    for (const Direction direction : allDirections) {
        demand.required[direction] &= ~bit(through[direction]);
        if (problem_.independent)
            demand.allowed[direction] &= ~bit(through[direction]);
    }
    return demand;
}

} // namespace gridwright::queens
