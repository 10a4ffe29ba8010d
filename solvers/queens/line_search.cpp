// Every placement leaves some exact set of rows empty, and each free queen occupies at most one
// more row, so trying every set that leaves few enough rows occupied meets each placement once.
// The rest is done for each set by the row sweep or by the column search, whichever suits it.
// When one placement is enough, the sets that are likeliest to have one go first.

#include "queens/column_search.h"
#include "queens/methods.h"
#include "queens/row_sweep.h"
#include "queens/shuffle.h"
#include "queens/strategy.h"

namespace gridwright::queens {

namespace {

constexpr auto binomials = [] {
    std::array<std::array<std::uint64_t, maxSide + 1>, maxSide + 1> table{};
    for (int count = 0; count <= maxSide; ++count) {
        table[count][0] = 1;
        for (int picked = 1; picked <= count; ++picked)
            table[count][picked] = table[count - 1][picked - 1] + table[count - 1][picked];
    }
    return table;
}();

/// One of the ways to pick at most so many rows, numbered from 0 with the largest sets first.
Mask pick(Mask rows, int most, std::uint64_t number) {
    int count = std::popcount(rows);
    for (; number >= binomials[count][most]; --most)
        number -= binomials[count][most];
    Mask picked = 0;
    for (const int row : BitsOf(rows)) {
        const std::uint64_t without = binomials[--count][most];
        const int taken = number >= without ? 1 : 0;
        picked |= Mask(taken) << row;
        number -= taken * without;
        most -= taken;
    }
    return picked;
}

class LineSearch {
public:
    explicit LineSearch(Worker& worker)
        : worker_(worker), problem_(worker.problem()), queens_(worker.assignment().freeQueens),
          symmetry_(problem_), columnSearch_(worker, symmetry_), rowSweep_(worker) {}

    void run() {
        if (mirroredGoFirst_)
            searchMirroredRows();
        if (!onlyMirrored_)
            searchOtherRows();
    }

private:
    void searchMirroredRows() {
        const std::vector<Mask> sets = mirroredRowSets(problem_.size.rows, queens_);
        // A set with rows to spare comes again inside a smaller one, but costs far less by itself.
        const int mostSpare = worker_.assignment().method == Method::ByCycle ? 5 : 0;
        for (int spare = mostSpare; spare >= 0; --spare)
            for (const Mask emptyRows : sets)
                if ((onlyMirrored_ || std::popcount(emptyRows) == fewestEmpty_ + spare) &&
                    worker_.spend())
                    searchWith(emptyRows);
    }

    void searchOtherRows() {
        Mask usable = 0;
        for (const int row : BitsOf(problem_.unpinnedRows()))
            usable |= problem_.open[row] != 0 ? bit(row) : 0;
        const int most = std::min(queens_, std::popcount(usable));
        const int fewest = problem_.independent || allSlide_ ? queens_ : 0;
        std::uint64_t rowSets = 0;
        for (int occupied = fewest; occupied <= most; ++occupied)
            rowSets += binomials[std::popcount(usable)][occupied];
        // The cycle dismisses most sets sooner than a task is handed out, so it takes them in runs.
        const bool takesRuns = allSlide_ && worker_.assignment().method == Method::ByCycle;
        const int setsInRun = takesRuns ? std::max(1, (1 << std::bit_width(rowSets) / 2) / 16) : 1;
        for (Shuffle order(rowSets); !order.finished() && worker_.spend();) {
            worker_.setFraction(order.fraction());
            const bool isWanted = !takesRuns || worker_.claim();
            for (int set = 0; set < setsInRun && !order.finished(); ++set) {
                const std::uint64_t number = order.next();
                if (!isWanted)
                    continue;
                const Mask emptyRows = problem_.unpinnedRows() & ~pick(usable, most, number);
                const bool isDone = mirroredGoFirst_ && has(emptyRows, 0) && isMirrored(emptyRows);
                if (!isDone && (emptyRows != 0 || !worker_.assignment().skipFamily))
                    searchWith(emptyRows, takesRuns);
            }
        }
    }

    /// The sweep never chooses the empty columns, so it cannot compare them with the rows.
    bool sweeps(Mask emptyRows) const {
        return !symmetry_.swapsRowsAndColumns() && suitsRowSweep(problem_, queens_, emptyRows);
    }
    bool slides(Mask emptyRows) const {
        return problem_.isPlain && emptyRows != 0 && queens_ < problem_.size.columns &&
               !sweeps(emptyRows);
    }

    void searchWith(Mask emptyRows, bool isClaimed = false) {
        const bool sliding = slides(emptyRows);
        if (sliding && !has(emptyRows, 0))
            return;
        const int height = sliding ? 64 - std::countl_zero(emptyRows) : problem_.size.rows;
        const Mask laterRows = addsRows_ ? LineKey::linesAfter(emptyRows, height) : 0;
        const LineKey whole = LineKey::of(emptyRows, height);
        const LineKey key = laterRows == 0 ? whole : whole.open();
        const SymmetrySet tied = symmetry_.stillTied(symmetry_.all(), key, {});
        if (tied == 0)
            return;
        if (!sweeps(emptyRows)) {
            if (isClaimed || worker_.claim())
                columnSearch_.run(emptyRows, laterRows, key, tied, sliding);
        } else if (!std::has_single_bit(emptyRows) || !usesFormula_)
            rowSweep_.run(emptyRows, tied);
        else if (worker_.claim())
            countByFormula(worker_, std::countr_zero(emptyRows));
    }

    Worker& worker_;
    const Problem& problem_;
    const int queens_;
    const bool usesFormula_ = canCountByFormula(worker_) && suitsRowFormula(problem_, queens_);
    const LineSymmetry symmetry_;
    const int fewestEmpty_ = problem_.size.rows - queens_;
    const bool allSlide_ = fewestEmpty_ >= 2 && slides(lowBits(fewestEmpty_));
    const bool onlyMirrored_ = worker_.assignment().onlyMirrored;
    const bool mirroredGoFirst_ = allSlide_ && worker_.assignment().goal == Goal::One;
    /// Whether a set stands also for those that have further empty rows inside it.
    const bool addsRows_ = allSlide_ && !problem_.independent && !onlyMirrored_;
    ColumnSearch columnSearch_;
    RowSweep rowSweep_;
};

} // namespace

void searchLines(Worker& worker) {
    LineSearch(worker).run();
}

} // namespace gridwright::queens
