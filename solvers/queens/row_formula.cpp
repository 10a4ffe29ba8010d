// With one row empty, the board is covered as soon as that row is, and billions of placements may
// do it. By inclusion and exclusion their number is a sum over the sets U of that row's squares,
// with the sign of U's size, of the placements that see nothing in U. Each of those is a product:
// if N(r) squares of row r see nothing in U, one queen in each row can stand in ΠN(r) ways, and
// with one queen more in ΠN(r) × Σ(N(r) - 1) / 2, to which a pinned row adds its N(r). The sum
// wraps round at 2^64, and is right at the end because its true value is smaller. Burnside's lemma
// then gives the classes.

#include "common/accelerated.h"
#include "queens/methods.h"
#include "queens/row_sweep.h"

#include <algorithm>
#include <cstdlib>

namespace gridwright::queens {

namespace {

constexpr int mostQueens = 12;
constexpr int fewestInnerColumns = 8;

int freeQueensOf(const Worker& worker) {
    return worker.assignment().freeQueens + worker.problem().pinCount() -
           worker.unfiltered().pinCount();
}

class RowFormula {
public:
    RowFormula(Worker& worker, int emptyRow)
        : worker_(worker), problem_(worker.unfiltered()), size_(problem_.size),
          queens_(freeQueensOf(worker)), emptyRow_(emptyRow),
          others_(problem_.unpinnedRows() & ~bit(emptyRow)), rows_(std::popcount(others_)) {}

    /// Counts also the row's image under the problem's own symmetries.
    void run() {
        if (has(problem_.pinnedLines[Rows], emptyRow_) || queens_ < rows_)
            return;
        const std::uint64_t total = accelerated([this] { return countAll(); });
        const Mask bare = problem_.bare[emptyRow_];
        std::uint64_t fixed = total;
        std::uint64_t keepingTheRow = 1;
        for (const Symmetry symmetry : std::span(problem_.symmetries).subspan(1)) {
            if (transformed({emptyRow_, 0}, symmetry, size_).row == emptyRow_) {
                fixed += countFixed(symmetry, others_, bare, queens_);
                ++keepingTheRow;
            }
        }
        // With a queen for every row, the family is the example.
        if (total > 0 && queens_ == rows_)
            findExample(others_, bare);
        worker_.foundMany(
            {total * (problem_.symmetries.size() / keepingTheRow), fixed / keepingTheRow},
            example_);
    }

private:
    using PerRow = std::array<std::uint32_t, mostQueens>;

    Mask seenFrom(Square queen) const {
        return reach(bit(queen.column), std::abs(queen.row - emptyRow_));
    }

    /// For each other row, the pinned ones last, its open squares that see none of these in the
    /// empty row.
    PerRow blindTo(Mask squares) const {
        PerRow blind{};
        std::size_t index = 0;
        for (const Mask rows : {others_, problem_.pinnedLines[Rows]})
            for (const int row : BitsOf(rows))
                blind[index++] = problem_.open[row] & ~reach(squares, std::abs(row - emptyRow_));
        return blind;
    }

    /// U is a left, a middle and a right part. On a plain board, its mirror image adds as much as
    /// it does.
    std::uint64_t countAll() {
        const int outer = (size_.columns - fewestInnerColumns) / 2;
        const Mask bare = problem_.bare[emptyRow_];
        std::vector<Mask> parts{0};
        // In the order of a Gray code, the signs alternate.
        for (const int column : BitsOf(bare & lowBits(size_.columns - outer) & ~lowBits(outer)))
            for (std::size_t index = parts.size(); index-- > 0;)
                parts.push_back(parts[index] | bit(column));
        std::vector<PerRow> middles(parts.size());
        std::ranges::transform(parts, middles.rbegin(), [&](Mask part) { return blindTo(part); });
        std::uint64_t sum = 0;
        for (Mask left = 0; left < bit(outer); ++left) {
            const Mask lastRight = problem_.isPlain ? left : lowBits(outer);
            for (Mask right = 0; right <= lastRight && worker_.spend(10); ++right) {
                Mask squares = left;
                for (const int column : BitsOf(right))
                    squares |= bit(size_.columns - 1 - column);
                if ((squares & ~bare) != 0)
                    continue;
                const std::uint64_t part = sumOver(middles, blindTo(squares))
                                           << (problem_.isPlain && left != right ? 1 : 0);
                sum += std::popcount(squares) % 2 == 0 ? part : -part;
            }
        }
        return queens_ > rows_ ? sum / 2 : sum;
    }

    /// The last of the middles is the empty one.
    std::uint64_t sumOver(std::span<const PerRow> middles, const PerRow& outside) const {
        const int rows = rows_;
        const bool oneMore = queens_ > rows;
        const int withPinned = oneMore ? size_.rows - 1 : rows;
        std::uint64_t sum = 0;
        for (const PerRow& middle : middles) {
            std::uint64_t product = 1;
            std::uint64_t spare = -rows;
            for (int index = 0; index < rows; ++index) {
                const int blind = std::popcount(middle[index] & outside[index]);
                product *= blind;
                spare += blind;
            }
            for (int index = rows; index < withPinned; ++index)
                spare += std::uint64_t{2} * std::popcount(middle[index] & outside[index]);
            sum = product * (oneMore ? spare : 1) - sum;
        }
        return sum;
    }

    /// The placements that a symmetry keeps. A row of one has a queen and perhaps its image.
    std::uint64_t countFixed(Symmetry symmetry, Mask rows, Mask bare, int left) {
        if (std::popcount(bare) > 3 * left || std::popcount(rows) > left || !worker_.spend())
            return 0;
        if (left == 0)
            return 1;
        std::uint64_t count = 0;
        for (const int row : BitsOf(rows == 0 ? problem_.pinnedLines[Rows] : rows & -rows)) {
            for (const int column : BitsOf(problem_.open[row])) {
                const Square queen{row, column};
                const Square image = transformed(queen, symmetry, size_);
                if (queen <= image)
                    count += countFixed(symmetry, rows & ~bit(queen.row) & ~bit(image.row),
                                        bare & ~seenFrom(queen) & ~seenFrom(image),
                                        left - (queen == image ? 1 : 2));
            }
        }
        return count;
    }

    bool findExample(Mask rows, Mask bare) {
        if (std::popcount(bare) > 3 * std::popcount(rows) || !worker_.spend())
            return false;
        for (const int row : BitsOf(rows)) {
            const Mask seers =
                bare == 0 ? ~Mask{0} : reach(bare & -bare, std::abs(row - emptyRow_));
            for (const int column : BitsOf(seers & problem_.open[row])) {
                example_.push_back({row, column});
                if (findExample(rows & ~bit(row), bare & ~seenFrom({row, column})))
                    return true;
                example_.pop_back();
            }
        }
        return rows == 0;
    }

    Worker& worker_;
    const Problem& problem_;
    const BoardSize size_;
    const int queens_;
    const int emptyRow_;
    const Mask others_; ///< The rows that need a free queen.
    const int rows_;
    std::vector<Square> example_;
};

} // namespace

// Shards that count must cut their work as those that list do.
bool canCountByFormula(const Worker& worker) {
    const Problem& problem = worker.unfiltered();
    const Assignment& assignment = worker.assignment();
    const BoardSize size = problem.size;
    const int queens = freeQueensOf(worker);
    return assignment.goal == Goal::Count && assignment.shardCount == 1 && !problem.independent &&
           size.rows < size.columns && size.columns >= fewestInnerColumns &&
           queens + problem.pinCount() <= mostQueens && size.rows <= mostQueens + 1 &&
           (queens < std::popcount(problem.unpinnedRows()) || Family::exists(problem, queens));
}

void countByFormula(Worker& worker, int emptyRow) {
    RowFormula(worker, emptyRow).run();
    // A filter's plain board has a symmetry that the problem may lack.
    const Problem& problem = worker.unfiltered();
    const int image = problem.size.rows - 1 - emptyRow;
    const auto givesImage = [&](Symmetry symmetry) {
        return transformed({emptyRow, 0}, symmetry, problem.size).row == image;
    };
    if (worker.assignment().filter && std::ranges::none_of(problem.symmetries, givesImage))
        RowFormula(worker, image).run();
}

} // namespace gridwright::queens
