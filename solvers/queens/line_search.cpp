// Every placement leaves some exact set of rows empty, and each free queen occupies at most one
// more row, so trying every set that leaves few enough rows occupied meets each placement once.
// The rest is done for each set by the row sweep or by the column search, whichever suits it.

#include "queens/line_search.h"

#include "queens/column_search.h"
#include "queens/row_sweep.h"
#include "queens/strategy.h"

namespace gridwright::queens {

namespace {

/// The number of ways to pick from `fewest` to `most` things out of `count`.
double waysToPick(int count, int fewest, int most) {
    double sum = 0;
    double ways = 1;
    for (int picked = 0; picked <= std::min(most, count); ++picked) {
        sum += picked >= fewest ? ways : 0;
        ways = ways * (count - picked) / (picked + 1);
    }
    return sum;
}

class LineSearch {
public:
    explicit LineSearch(Worker& worker)
        : worker_(worker), problem_(worker.problem()), symmetry_(problem_),
          columnSearch_(worker, symmetry_), rowSweep_(worker) {}

    void run() {
        Mask usable = 0;
        for (const int row : BitsOf(problem_.unpinnedRows()))
            usable |= problem_.open[row] != 0 ? bit(row) : 0;
        const int queens = worker_.assignment().freeQueens;
        const int most = std::min(queens, std::popcount(usable));
        const int fewest = problem_.independent ? queens : 0;
        rowSets_ = waysToPick(std::popcount(usable), fewest, most);
        for (int occupied = most; occupied >= fewest; --occupied)
            chooseRows(usable, occupied, problem_.unpinnedRows());
    }

private:
    void chooseRows(Mask undecided, int toOccupy, Mask emptyRows) {
        if (std::popcount(undecided) < toOccupy || !worker_.spend())
            return;
        if (toOccupy == 0) {
            worker_.setFraction(rowSetsSeen_++ / rowSets_);
            if (emptyRows != 0 || !worker_.assignment().skipFamily)
                searchWith(emptyRows);
            return;
        }
        const Mask row = bit(std::countr_zero(undecided));
        chooseRows(undecided & ~row, toOccupy - 1, emptyRows & ~row);
        chooseRows(undecided & ~row, toOccupy, emptyRows);
    }

    void searchWith(Mask emptyRows) {
        LineKey key;
        for (const int row : BitsOf(emptyRows))
            key.add(row, problem_.size.rows);
        const SymmetrySet tied = symmetry_.stillTied(symmetry_.all(), key, {}, 0);
        if (tied == 0)
            return;
        // The sweep never chooses the empty columns, so it cannot compare them with the rows.
        if (!symmetry_.swapsRowsAndColumns() &&
            suitsRowSweep(problem_, worker_.assignment().freeQueens, emptyRows))
            rowSweep_.run(emptyRows, tied);
        else if (worker_.claim())
            columnSearch_.run(emptyRows, key, tied);
    }

    Worker& worker_;
    const Problem& problem_;
    const LineSymmetry symmetry_;
    ColumnSearch columnSearch_;
    RowSweep rowSweep_;
    double rowSets_ = 1;
    double rowSetsSeen_ = 0;
};

} // namespace

void searchLines(Worker& worker) {
    LineSearch(worker).run();
}

} // namespace gridwright::queens
