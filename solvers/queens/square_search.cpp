// The search for puzzles with few open squares or few free queens, where choosing lines would be a
// detour. Some queen must cover the bare square that the fewest open squares see, so each of those
// is tried in turn, and then closed to its siblings so that nothing is found twice.
//
// The bound: charge each bare square 1/g, where g is the most bare squares covered by any open
// square that sees it. No queen can then collect more than 1, so the charges add up to a number of
// queens that is still needed.

#include "queens/square_search.h"

#include <algorithm>
#include <limits>

namespace gridwright::queens {

namespace {

constexpr int taskDepth = 2;
constexpr int workPerNode = 30;
/// Charges are whole multiples of 1 / wholeQueen, rounded down.
constexpr int wholeQueen = 1 << 20;

class SquareSearch {
public:
    explicit SquareSearch(Worker& worker)
        : worker_(worker), problem_(worker.problem()), rows_(problem_.size.rows),
          freeQueens_(worker.assignment().freeQueens) {}

    void run() {
        if (!worker_.assignment().skipFamily) {
            extend(problem_.open, problem_.bare);
            return;
        }
        // Outside the family some row is empty, and one such row is the first.
        for (const int row : BitsOf(problem_.unpinnedRows())) {
            Grid open = problem_.open;
            open[row] = 0;
            extend(open, problem_.bare);
            requiredRows_ |= bit(row);
        }
    }

private:
    void extend(Grid open, const Grid& bare) {
        const int placed = static_cast<int>(queens_.size());
        const int left = freeQueens_ - placed;
        if (!worker_.spend(workPerNode) ||
            (placed == std::min(taskDepth, freeQueens_) && !worker_.claim()))
            return;
        Mask missingRows = requiredRows_;
        for (const Square queen : queens_)
            missingRows &= ~bit(queen.row);
        if (std::popcount(missingRows) > left)
            return;
        if (left == 0) {
            if (bare == Grid{})
                worker_.found(queens_, lowBits(static_cast<int>(problem_.symmetries.size())));
            return;
        }

        const std::vector<Square> choices = choicesFor(open, bare, left);
        for (std::size_t index = 0; index < choices.size() && !worker_.halted(); ++index) {
            if (placed == 0)
                worker_.setFraction(static_cast<double>(index) / choices.size());
            const Square queen = choices[index];
            open[queen.row] &= ~bit(queen.column);
            Grid stillOpen = open;
            Grid stillBare = bare;
            for (int row = 0; row < rows_; ++row) {
                stillBare[row] &= ~squaresSeenFrom(queen, row);
                if (problem_.independent)
                    stillOpen[row] &= stillBare[row];
            }
            queens_.push_back(queen);
            extend(stillOpen, stillBare);
            queens_.pop_back();
        }
    }

    /// Squares of which one must get a queen, the most promising first.
    std::vector<Square> choicesFor(const Grid& open, const Grid& bare, int left) const {
        LineTable bareOn{};
        forEachSquare(bare, rows_, [&](Square square) { addToLinesThrough(square, 1, bareOn); });
        const auto gainOf = [&](Square square) {
            return sumOfLinesThrough(square, bareOn) -
                   (has(bare[square.row], square.column) ? 3 : 0);
        };

        LineTable openOn{};
        LineTable bestGainOn{};
        forEachSquare(open, rows_, [&](Square square) {
            addToLinesThrough(square, 1, openOn);
            const int gain = gainOf(square);
            const PerDirection<int> through = linesThrough(square);
            for (const Direction direction : allDirections) {
                int& best = bestGainOn[direction][through[direction]];
                best = std::max(best, gain);
            }
        });

        std::int64_t charge = 0;
        std::optional<Square> target;
        int fewest = std::numeric_limits<int>::max();
        forEachSquare(bare, rows_, [&](Square square) {
            const PerDirection<int> through = linesThrough(square);
            int gain = 1;
            for (const Direction direction : allDirections)
                gain = std::max(gain, bestGainOn[direction][through[direction]]);
            charge += wholeQueen / gain;
            const int seenBy = sumOfLinesThrough(square, openOn);
            if (seenBy < fewest) {
                fewest = seenBy;
                target = square;
            }
        });
        std::vector<Square> choices;
        if (charge > std::int64_t{wholeQueen} * left)
            return choices;

        // On a board already covered, the queens left over may stand anywhere.
        for (int row = 0; row < rows_; ++row)
            for (const int column :
                 BitsOf(target ? open[row] & squaresSeenFrom(*target, row) : open[row]))
                choices.push_back({row, column});
        std::ranges::stable_sort(choices, std::greater(), gainOf);
        return choices;
    }

    Worker& worker_;
    const Problem& problem_;
    const int rows_;
    const int freeQueens_;
    Mask requiredRows_ = 0;
    std::vector<Square> queens_;
};

} // namespace

void searchSquares(Worker& worker) {
    SquareSearch(worker).run();
}

} // namespace gridwright::queens
