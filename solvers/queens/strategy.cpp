// Where the rounds begin and end, and how effort is shared out. The bound at which they begin is
// the theorem of Bozóki, Gál, Marosi and Weakley (2019) that a board of m by n squares, with m at
// most n, needs min(m, ceil((m + n - 2) / 4)) queens. Pins, forbidden squares and independence only
// take placements away, so it holds for them too.

#include "queens/strategy.h"

#include "queens/colour_split.h"

#include <algorithm>

namespace gridwright::queens {

namespace {

int mostBareInARow(const Problem& problem, Mask rows) {
    int most = 0;
    for (const int row : BitsOf(rows))
        most = std::max(most, std::popcount(problem.bare[row]));
    return most;
}

/// How many more squares of the board's rim the queens' lines could meet than it has.
int slackOf(BoardSize size, int queens) {
    return 8 * queens - 2 * (size.rows + size.columns) + 4;
}

/// The cycle wins where the search is deep. On a square board, the search from the edges can skip
/// the patterns that are higher than wide.
bool suitsCycle(BoardSize size, int queens) {
    return size.rows < size.columns && queens >= 10 && size.rows - queens >= 3;
}

/// The frame search wins while its budgets are small: that of the whole frame, or on a board that
/// is nearly square that of its two sides. Its time grows with those, and the cycle's with the
/// queens.
bool suitsFrames(BoardSize size, int queens) {
    const int slack = slackOf(size, queens);
    const int slackOfSides = 4 * queens - 2 * size.rows;
    const bool cycleIsQuicker = suitsCycle(size, queens) && queens <= slack + slackOfSides + 5;
    return size.rows - queens >= 2 &&
           (slack <= 2 || (slack <= 6 && slackOfSides <= 4 && !cycleIsQuicker));
}

} // namespace

int fewestConceivable(const Problem& problem) {
    const BoardSize size = problem.size;
    const int theorem = std::min(size.rows, (size.rows + size.columns + 1) / 4);
    return std::max({1, theorem, problem.pinCount()});
}

int mostConceivable(const Problem& problem) {
    const int freeQueens =
        problem.independent ? std::popcount(problem.unpinnedRows()) : countOf(problem.open);
    return problem.pinCount() + freeQueens;
}

// With more queens, the plain board's family would not hold the problem's.
bool canFilter(const Problem& problem, int queens) {
    return !problem.isPlain && queens > problem.pinCount() &&
           queens <= std::min(problem.size.rows, problem.size.columns - 1);
}

// A fit to timings. The plain round costs the same under any constraints, and the direct one less
// with each. It takes more of them to tip the balance where many rows stay empty, and fewer where
// the queens have much to spare, as the plain board then has a vast list.
bool suitsFilter(const Problem& problem, int queens) {
    const BoardSize size = problem.size;
    const int open = std::max(1, countOf(problem.open));
    const int closed = size.rows * size.columns - open;
    if (suitsFrames(size, queens) && queens - problem.pinCount() >= 7 && closed <= 5 * open)
        return true;
    const int emptyRows = size.rows - queens;
    const int room =
        emptyRows + queens / 3 + (size.columns - size.rows) / 4 - slackOf(size, queens) / 4;
    return queens >= 5 &&
           3 * problem.pinCount() + 4 * closed / open <= (emptyRows >= 3 ? std::max(0, room) : 0);
}

Method methodFor(const Problem& problem, int freeQueens) {
    const int squares = problem.size.rows * problem.size.columns;
    const int open = countOf(problem.open);
    if (freeQueens <= 3 || freeQueens > ColourSplit::maxQueens || 4 * open < squares)
        return Method::BySquares;
    if (problem.isPlain && suitsFrames(problem.size, freeQueens))
        return Method::ByFrames;
    if (problem.isPlain && suitsCycle(problem.size, freeQueens))
        return Method::ByCycle;
    // Lines pay while the board is nearly whole, or while its rows are hard to cover from outside.
    const bool nearlyWhole = 4 * open >= 3 * squares && 2 * countOf(problem.bare) >= squares;
    const bool rowsAreLong = mostBareInARow(problem, problem.unpinnedRows()) > 2 * freeQueens;
    return nearlyWhole || rowsAreLong ? Method::ByLines : Method::BySquares;
}

bool suitsRowSweep(const Problem& problem, int freeQueens, Mask emptyRows) {
    // The column search gains more on a plain board, where its patterns slide.
    const int roomForWaste = 3 * freeQueens - mostBareInARow(problem, emptyRows);
    return std::popcount(emptyRows) <= 2 || roomForWaste <= (problem.isPlain ? 1 : 5);
}

bool suitsRowFormula(const Problem& problem, int freeQueens) {
    return 3 * freeQueens - problem.size.columns >= 5;
}

std::int64_t latticeWork(int queens) {
    return queens < 10 ? 0 : std::int64_t{1} << std::min(queens + 4, 19);
}

std::int64_t mirroredWork(int queens) {
    return queens < 11 ? 0 : std::int64_t{1} << std::min(2 * queens - 4, 22);
}

int localStepsBefore(const Problem& problem, int freeQueens, Goal goal) {
    const int enoughForAFirstAnswer = problem.size.rows * problem.size.columns;
    // A round costs far more with each queen, so it is worth ever more steps to avoid it.
    const int most = methodFor(problem, freeQueens) == Method::BySquares ? 12 : 17;
    const int worthTrying = goal == Goal::One ? 1 << std::clamp(2 * freeQueens - 4, 0, most) : 0;
    return std::max(enoughForAFirstAnswer, worthTrying);
}

std::chrono::duration<double> localSearchAllowance(std::chrono::duration<double> elapsed) {
    // It finds most of what it will ever find in its first moments.
    return std::min(elapsed / 5, std::chrono::duration<double>(0.2) + elapsed / 25);
}

} // namespace gridwright::queens
