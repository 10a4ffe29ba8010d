// The search for puzzles with few open squares or few free queens, where choosing lines would be a
// detour. Some queen must cover the bare square that the fewest open squares see, so each of those
// is tried in turn, and then closed to its siblings so that nothing is found twice.

#include "queens/methods.h"
#include "queens/weight_bound.h"

#include <algorithm>

namespace gridwright::queens {

namespace {

constexpr int squareTaskDepth = 2;
constexpr int squarePieceDepth = 4;

/// The root has no weights to inherit, and the last queens cost less to try than to weigh.
int weighingPasses(int placed, int left) {
    if (left <= 2)
        return 1;
    return placed == 0 ? 50 : 6;
}

bool shareALine(Square queen, Square square) {
    const int down = queen.row - square.row;
    const int across = queen.column - square.column;
    return down * across * (down * down - across * across) == 0;
}

void keepUnseen(std::vector<WeightedSquare>& squares, Square queen) {
    std::size_t kept = 0;
    for (const WeightedSquare entry : squares) {
        squares[kept] = entry;
        kept += shareALine(queen, entry.square) ? 0 : 1;
    }
    squares.resize(kept);
}

class SquareSearch {
public:
    explicit SquareSearch(Worker& worker)
        : worker_(worker), problem_(worker.problem()), freeQueens_(worker.assignment().freeQueens),
          essential_(essentialSquares(problem_)), remainders_(freeQueens_ + 1) {}

    void run() {
        if (!worker_.assignment().skipFamily) {
            start(problem_.open);
            return;
        }
        // Outside the family some row is empty, and one such row is the first.
        for (const int row : BitsOf(problem_.unpinnedRows())) {
            Grid open = problem_.open;
            open[row] = 0;
            start(open);
            requiredRows_ |= bit(row);
        }
    }

private:
    void start(const Grid& open) {
        Remainder& root = remainders_.front();
        root = {};
        forEachSquare(open, problem_.size.rows,
                      [&](Square square) { root.open.push_back({square}); });
        forEachSquare(essential_, problem_.size.rows, [&](Square square) {
            root.bare.push_back({square, WeightBound::usualWeight});
        });
        extend();
    }

    void extend() {
        const int placed = static_cast<int>(queens_.size());
        const int left = freeQueens_ - placed;
        Remainder& remainder = remainders_[placed];
        const int passes = weighingPasses(placed, left);
        const auto squares = std::ssize(remainder.open) + std::ssize(remainder.bare);
        if (!worker_.spend(1 + static_cast<int>(passes * squares / 8)) ||
            (placed == std::min(squareTaskDepth, freeQueens_) && !worker_.claim()) ||
            (placed == squarePieceDepth && !worker_.enterPiece()) || rowsToFill() > left)
            return;
        if (left == 0) {
            if (remainder.bare.empty())
                worker_.found(queens_, lowBits(static_cast<int>(problem_.symmetries.size())));
            return;
        }
        if (!bound_.narrow(remainder, left, passes))
            return;

        const int choices = moveChoicesToTheBack(remainder);
        for (int tried = 0; tried < choices && !worker_.halted(); ++tried) {
            if (placed == 0)
                worker_.setFraction(static_cast<double>(tried) / choices);
            const Square queen = remainder.open.back().square;
            remainder.open.pop_back();
            Remainder& next = remainders_[placed + 1];
            next = remainder;
            keepUnseen(next.bare, queen);
            if (problem_.independent)
                keepUnseen(next.open, queen);
            queens_.push_back(queen);
            extend();
            queens_.pop_back();
        }
    }

    int rowsToFill() const {
        Mask rows = requiredRows_;
        for (const Square queen : queens_)
            rows &= ~bit(queen.row);
        return std::popcount(rows);
    }

    /// Finds open squares of which one must get a queen, and puts them last, the heaviest at the
    /// end.
    static int moveChoicesToTheBack(Remainder& remainder) {
        // On a board already covered, the queens left over may stand anywhere.
        if (remainder.bare.empty())
            return static_cast<int>(remainder.open.size());
        LineTable openOn{};
        for (const WeightedSquare& open : remainder.open)
            addToLinesThrough(open.square, 1, openOn);
        const Square target = std::ranges::min(remainder.bare, {}, [&](const WeightedSquare& bare) {
                                  return sumOfLinesThrough(bare.square, openOn);
                              }).square;
        const auto misses = [&](const WeightedSquare& open) {
            return !shareALine(open.square, target);
        };
        const auto choices = std::partition(remainder.open.begin(), remainder.open.end(), misses);
        std::ranges::sort(choices, remainder.open.end(), {}, [](const WeightedSquare& open) {
            return std::pair(open.weight, open.square);
        });
        return static_cast<int>(remainder.open.end() - choices);
    }

    Worker& worker_;
    const Problem& problem_;
    const int freeQueens_;
    const Grid essential_;
    WeightBound bound_;
    Mask requiredRows_ = 0;
    std::vector<Square> queens_;
    std::vector<Remainder> remainders_; ///< One for each depth, so that their memory is reused.
};

} // namespace

void searchSquares(Worker& worker) {
    SquareSearch(worker).run();
}

} // namespace gridwright::queens
