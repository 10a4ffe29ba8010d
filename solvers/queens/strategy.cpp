// Where the rounds begin and end, and how effort is shared out. The bound at which they begin is
// the theorem of Bozóki, Gál, Marosi and Weakley (2019) that a board of m by n squares, with m at
// most n, needs min(m, ceil((m + n - 2) / 4)) queens. Pins, forbidden squares and independence only
// take placements away, so it holds for them too.

#include "queens/strategy.h"

#include <algorithm>

namespace gridwright::queens {

int fewestConceivable(const Problem& problem) {
    const BoardSize size = problem.size;
    const int theorem = std::min(size.rows, (size.rows + size.columns + 1) / 4);
    return std::max({1, theorem, problem.pinCount()});
}

int mostConceivable(const Problem& problem) {
    const int freeQueens =
        problem.independent ? std::popcount(problem.unpinnedRows()) : problem.openCount();
    return problem.pinCount() + freeQueens;
}

Method methodFor(const Problem& problem, int freeQueens) {
    const bool sparse = 3 * problem.openCount() < problem.size.rows * problem.size.columns;
    return sparse || freeQueens <= 3 ? Method::BySquares : Method::ByLines;
}

int warmUpSteps(const Problem& problem, Goal goal) {
    const int squares = problem.size.rows * problem.size.columns;
    return goal == Goal::One ? 100 * squares : squares;
}

std::chrono::duration<double> localSearchAllowance(std::chrono::duration<double> elapsed) {
    return elapsed / 10;
}

} // namespace gridwright::queens
