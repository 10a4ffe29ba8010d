// With one row empty, the board is covered as soon as that row is, and billions of placements may
// do it. By inclusion and exclusion their number is a sum over the sets U of that row's squares,
// with the sign of U's size, of the placements that see nothing in U. Each of those is a product:
// if N(r) squares of row r see nothing in U, one queen in each row can stand in ΠN(r) ways, and
// with one queen more in ΠN(r) × Σ(N(r) - 1) / 2. The sum wraps round at 2^64, and is right at the
// end because its true value is smaller. Burnside's lemma then gives the classes.

#include "common/accelerated.h"
#include "queens/methods.h"
#include "queens/row_sweep.h"

#include <cstdlib>

namespace gridwright::queens {

namespace {

constexpr int mostQueens = 12;
constexpr int fewestInnerColumns = 8;

class RowFormula {
public:
    RowFormula(Worker& worker, int emptyRow)
        : worker_(worker), size_(worker.problem().size), queens_(worker.assignment().freeQueens),
          emptyRow_(emptyRow), others_(lowBits(size_.rows) & ~bit(emptyRow)) {}

    void run() {
        const std::uint64_t total = accelerated([this] { return countAll(); });
        const bool isMiddle = 2 * emptyRow_ == size_.rows - 1;
        std::uint64_t fixed = total;
        for (const Symmetry symmetry : worker_.problem().symmetries)
            if (symmetry != Symmetry::Identity &&
                transformed({emptyRow_, 0}, symmetry, size_).row == emptyRow_)
                fixed += countFixed(symmetry, others_, lowBits(size_.columns), queens_);
        // With a queen for every row, the family is the example.
        if (total > 0 && queens_ < size_.rows)
            findExample(others_, lowBits(size_.columns));
        worker_.foundMany(isMiddle ? Counts{total, fixed / 4} : Counts{2 * total, fixed / 2},
                          example_);
    }

private:
    using PerRow = std::array<std::uint32_t, mostQueens>;

    Mask seenFrom(Square queen) const {
        return reach(bit(queen.column), std::abs(queen.row - emptyRow_));
    }

    /// For each other row, its squares that see none of these in the empty row.
    PerRow blindTo(Mask squares) const {
        PerRow blind{};
        std::size_t index = 0;
        for (const int row : BitsOf(others_))
            blind[index++] = lowBits(size_.columns) & ~reach(squares, std::abs(row - emptyRow_));
        return blind;
    }

    /// U is a left, a middle and a right part. Its mirror image adds as much as it does.
    std::uint64_t countAll() {
        const int outer = (size_.columns - fewestInnerColumns) / 2;
        std::vector<PerRow> middles;
        // In the order of a Gray code, the signs alternate.
        for (Mask index = 0; index < bit(size_.columns - 2 * outer); ++index)
            middles.push_back(blindTo((index ^ index >> 1) << outer));
        std::uint64_t sum = 0;
        for (Mask left = 0; left < bit(outer); ++left) {
            for (Mask right = 0; right <= left && worker_.spend(10); ++right) {
                Mask squares = left;
                for (const int column : BitsOf(right))
                    squares |= bit(size_.columns - 1 - column);
                const std::uint64_t part = sumOver(middles, blindTo(squares))
                                           << (left == right ? 0 : 1);
                sum += std::popcount(squares) % 2 == 0 ? part : -part;
            }
        }
        return queens_ == size_.rows ? sum / 2 : sum;
    }

    std::uint64_t sumOver(std::span<const PerRow> middles, const PerRow& outside) const {
        const int rows = size_.rows - 1;
        const bool oneMore = queens_ > rows;
        std::uint64_t sum = 0;
        for (const PerRow& middle : middles) {
            std::uint64_t product = 1;
            std::uint64_t spare = -rows;
            for (int index = 0; index < rows; ++index) {
                const int blind = std::popcount(middle[index] & outside[index]);
                product *= blind;
                spare += blind;
            }
            sum = product * (oneMore ? spare : 1) - sum;
        }
        return -sum;
    }

    /// The placements that a symmetry keeps. A row of one has a queen and perhaps its image.
    std::uint64_t countFixed(Symmetry symmetry, Mask rows, Mask bare, int left) {
        if (std::popcount(bare) > 3 * left || std::popcount(rows) > left || !worker_.spend())
            return 0;
        if (rows == 0)
            return left == 0 ? 1 : 0;
        std::uint64_t count = 0;
        for (Square queen{std::countr_zero(rows), 0}; queen.column < size_.columns;
             ++queen.column) {
            const Square image = transformed(queen, symmetry, size_);
            if (queen <= image)
                count += countFixed(symmetry, rows & ~bit(queen.row) & ~bit(image.row),
                                    bare & ~seenFrom(queen) & ~seenFrom(image),
                                    left - (queen == image ? 1 : 2));
        }
        return count;
    }

    bool findExample(Mask rows, Mask bare) {
        if (std::popcount(bare) > 3 * std::popcount(rows) || !worker_.spend())
            return false;
        const Mask target = bare == 0 ? 1 : bit(std::countr_zero(bare));
        for (const int row : BitsOf(rows)) {
            const Mask seers = reach(target, std::abs(row - emptyRow_)) & lowBits(size_.columns);
            for (const int column : BitsOf(seers)) {
                example_.push_back({row, column});
                if (findExample(rows & ~bit(row), bare & ~seenFrom({row, column})))
                    return true;
                example_.pop_back();
            }
        }
        return rows == 0;
    }

    Worker& worker_;
    const BoardSize size_;
    const int queens_;
    const int emptyRow_;
    const Mask others_;
    std::vector<Square> example_;
};

} // namespace

// Shards that count must cut their work as those that list do.
bool canCountByFormula(const Problem& problem, const Assignment& assignment) {
    const BoardSize size = problem.size;
    const int queens = assignment.freeQueens;
    return assignment.goal == Goal::Count && assignment.shardCount == 1 && problem.isPlain &&
           !problem.independent && size.rows < size.columns && size.columns >= fewestInnerColumns &&
           queens <= mostQueens && (queens == size.rows || queens == size.rows - 1);
}

void countByFormula(Worker& worker, int emptyRow) {
    RowFormula(worker, emptyRow).run();
}

} // namespace gridwright::queens
