// A queen at (r, c) stands on the diagonal d = c - r and the anti-diagonal s = c + r, and
// d² + s² = 2(r² + c²). Summed over the queens, the rows and columns therefore fix Σd, Σs and
// Σd² + Σs². Each required line holds a queen, which accounts for most terms of those sums. The
// other terms, here called spare, come from allowed lines, repeats included. The filter tries every
// choice of spare rows and columns, solves the three equations for the spare diagonals, and keeps
// only the lines that occur in some solution. With many spare terms it lets everything through.

#include "queens/moments.h"

#include "common/accelerated.h"

#include <cmath>

namespace gridwright::queens {

namespace {

constexpr int mostSpareRowsAndColumns = 2;
constexpr int mostSpareDiagonals = 5;

void addSums(Sums sums, Mask allowed, int spare, std::vector<Sums>& list) {
    if (spare == 0) {
        list.push_back(sums);
        return;
    }
    for (const int line : BitsOf(allowed))
        addSums(sums.with(line), allowed & ~lowBits(line), spare - 1, list);
}

/// So many allowed lines of one direction, which must have this sum.
struct Spare {
    int count;
    int sum;
    Mask allowed;

    bool allows(int line) const { return line >= 0 && line < 2 * maxSide && has(allowed, line); }

    /// What is left if `line` is the lowest of them.
    Spare above(int line) const { return {count - 1, sum - line, allowed & ~lowBits(line)}; }

    /// Since (x - low)(high - x) is never negative, x² is at most (low + high)x - low × high.
    int mostSquares() const {
        const int low = std::countr_zero(allowed);
        const int high = 63 - std::countl_zero(allowed);
        return (low + high) * sum - count * low * high;
    }
};

/// The lines that occur in some choice of two or more with this sum of squares.
Mask linesOfSolutions(Spare spare, int squares) {
    const int spread = spare.count * squares - spare.sum * spare.sum;
    if (spread < 0)
        return 0;
    if (spare.count == 2) {
        // For two lines, the spread is the square of the gap between them.
        const int gap = static_cast<int>(std::sqrt(static_cast<float>(spread)));
        const int low = (spare.sum - gap) / 2;
        const bool solves = gap * gap == spread && spare.allows(low) && spare.allows(low + gap);
        return solves ? bit(low) | bit(low + gap) : 0;
    }
    Mask used = 0;
    for (const int line : BitsOf(spare.allowed)) {
        if (line * spare.count > spare.sum ||
            spare.above(line).mostSquares() < squares - line * line)
            break;
        if (const Mask others = linesOfSolutions(spare.above(line), squares - line * line))
            used |= others | bit(line);
    }
    return used;
}

struct Used {
    Mask byFew = 0;
    Mask byMany = 0;
};

/// For no more than one line in `few`, which its sum then names.
bool solveDirectly(Spare few, Spare many, int squares, Used& used) {
    if (few.count == 0 ? few.sum != 0 : !few.allows(few.sum))
        return false;
    squares -= few.sum * few.sum;
    if (many.count == 0)
        return many.sum == 0 && squares == 0;
    Mask lines = 0;
    if (many.count > 1)
        lines = linesOfSolutions(many, squares);
    else if (many.sum * many.sum == squares && many.allows(many.sum))
        lines = bit(many.sum);
    used.byMany |= lines;
    used.byFew |= lines != 0 && few.count == 1 ? bit(few.sum) : 0;
    return lines != 0;
}

bool solve(Spare few, Spare many, int squares, Used& used) {
    if (few.count <= 1)
        return solveDirectly(few, many, squares, used);
    bool solved = false;
    for (const int line : BitsOf(few.allowed)) {
        if (line * few.count > few.sum ||
            few.above(line).mostSquares() + many.mostSquares() < squares - line * line)
            break;
        if (solve(few.above(line), many, squares - line * line, used)) {
            used.byFew |= bit(line);
            solved = true;
        }
    }
    return solved;
}

} // namespace

bool hasFewGoals(const Demand& demand, int queens) {
    return 2 * queens - std::popcount(demand.required[Rows]) -
               std::popcount(demand.required[Columns]) <=
           mostSpareRowsAndColumns;
}

void listSums(const Demand& demand, Direction direction, int queens, std::vector<Sums>& sums) {
    sums.clear();
    addSums(Sums::of(demand.required[direction]), demand.allowed[direction],
            queens - std::popcount(demand.required[direction]), sums);
}

void MomentFilter::aimAt(const Demand& demand) {
    goals_.clear();
    if (!hasFewGoals(demand, queens_))
        return;
    listSums(demand, Rows, queens_, rowSums_);
    listSums(demand, Columns, queens_, columnSums_);
    for (const Sums rows : rowSums_)
        for (const Sums columns : columnSums_)
            goals_.push_back(Moments::impliedBy(rows, columns, queens_));
}

bool MomentFilter::narrow(Demand& demand) const {
    return accelerated([&] {
        const int spareDown = queens_ - std::popcount(demand.required[Diagonals]);
        const int spareUp = queens_ - std::popcount(demand.required[AntiDiagonals]);
        if (goals_.empty() || spareDown + spareUp > mostSpareDiagonals)
            return true;
        const Moments required =
            Moments::of(demand.required[Diagonals], demand.required[AntiDiagonals]);
        const bool fewDown = spareDown <= spareUp;
        Used used;
        bool solved = false;
        for (const Moments& goal : goals_) {
            const Spare down{spareDown, goal.diagonals - required.diagonals,
                             demand.allowed[Diagonals]};
            const Spare up{spareUp, goal.antiDiagonals - required.antiDiagonals,
                           demand.allowed[AntiDiagonals]};
            if (solve(fewDown ? down : up, fewDown ? up : down, goal.squares - required.squares,
                      used))
                solved = true;
        }
        demand.allowed[Diagonals] =
            demand.required[Diagonals] | (fewDown ? used.byFew : used.byMany);
        demand.allowed[AntiDiagonals] =
            demand.required[AntiDiagonals] | (fewDown ? used.byMany : used.byFew);
        return solved;
    });
}

} // namespace gridwright::queens
