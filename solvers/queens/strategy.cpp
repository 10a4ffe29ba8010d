// Where the rounds begin and end, and how effort is shared out. The bound at which they begin is
// the theorem of Bozóki, Gál, Marosi and Weakley (2019) that a board of m by n squares, with m at
// most n, needs min(m, ceil((m + n - 2) / 4)) queens. Pins, forbidden squares and independence only
// take placements away, so it holds for them too.

#include "queens/strategy.h"

#include "queens/colour_split.h"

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
    return sparse || freeQueens <= 3 || freeQueens > ColourSplit::maxQueens ? Method::BySquares
                                                                            : Method::ByLines;
}

bool suitsRowSweep(const Problem& problem, int freeQueens, Mask emptyRows) {
    int mostBare = 0;
    for (const int row : BitsOf(emptyRows))
        mostBare = std::max(mostBare, std::popcount(problem.bare[row]));
    return std::popcount(emptyRows) <= 2 || 3 * freeQueens - mostBare <= 5;
}

int localStepsBefore(const Problem& problem, int freeQueens, Goal goal) {
    const int enoughForAFirstAnswer = problem.size.rows * problem.size.columns;
    // A round costs far more with each queen, so it is worth ever more steps to avoid it.
    const int worthTrying =
        goal == Goal::One ? 1 << std::min(2 * freeQueens - std::min(freeQueens, 3), 19) : 0;
    return std::max(enoughForAFirstAnswer, worthTrying);
}

std::chrono::duration<double> localSearchAllowance(std::chrono::duration<double> elapsed) {
    return elapsed / 5;
}

} // namespace gridwright::queens
