#include "queens/line_search.h"

#include "queens/matching.h"

#include <algorithm>

namespace gridwright::queens {

namespace {

class LineSearch {
public:
    explicit LineSearch(Worker& worker)
        : worker_(worker), problem_(worker.problem()), queens_(worker.assignment().freeQueens) {
        for (int index = 0; index < problem_.size.columns; ++index) {
            const int column = index % 2 == 0 ? index / 2 : problem_.size.columns - 1 - index / 2;
            if (!has(problem_.pinnedLines[Columns], column))
                columns_.push_back(column);
        }
    }

    void chooseRows(Mask undecided, int spare) {
        if (!worker_.spend())
            return;
        if (undecided != 0) {
            const Mask row = bit(std::countr_zero(undecided));
            if (spare > 0)
                chooseRows(undecided & ~row, spare - 1);
            emptyRows_ |= row;
            chooseRows(undecided & ~row, spare);
            emptyRows_ &= ~row;
        } else if ((emptyRows_ != 0 || !worker_.assignment().skipFamily) && worker_.claim()) {
            chooseColumns(0, queens_, 0, {});
        }
    }

private:
    void toggle(int column, Mask& diagonals) {
        emptyColumns_ ^= bit(column);
        for (const int row : BitsOf(emptyRows_)) {
            if (has(problem_.bare[row], column)) {
                crossings_[column - row + maxSide] ^= bit(column + row);
                diagonals |= bit(column - row + maxSide);
            }
        }
    }

    void chooseColumns(std::size_t index, int spare, Mask diagonals, const Matching& matching) {
        if (!worker_.spend())
            return;
        if (index == columns_.size()) {
            cover(
                {problem_.unpinnedRows() & ~emptyRows_,
                 lowBits(problem_.size.columns) & ~problem_.pinnedLines[Columns] & ~emptyColumns_},
                {~emptyRows_, ~emptyColumns_, ~Mask{0}, ~Mask{0}}, diagonals);
            return;
        }
        Mask more = diagonals;
        Matching grown = matching;
        toggle(columns_[index], more);
        if (grown.grow(crossings_, more, queens_))
            chooseColumns(index + 1, spare, more, grown);
        toggle(columns_[index], more);
        if (spare > 0)
            chooseColumns(index + 1, spare - 1, diagonals, matching);
    }

    static int needed(const Lines& lines) {
        int queens = 0;
        for (const int colour : {0, 1})
            queens += std::max(std::popcount(lines[Diagonals] & colourMask(colour)),
                               std::popcount(lines[AntiDiagonals] & colourMask(colour)));
        return std::max({queens, std::popcount(lines[Rows]), std::popcount(lines[Columns])});
    }

    void cover(Lines required, Lines allowed, Mask diagonals) {
        if (needed(required) > queens_ || !worker_.spend())
            return;
        int choice = -1;
        int most = 0;
        for (const int diagonal : BitsOf(diagonals)) {
            const int count = std::popcount(crossings_[diagonal] & ~required[AntiDiagonals]);
            if (count > most) {
                most = count;
                choice = diagonal;
            }
        }
        if (choice < 0) {
            place(required, allowed, problem_.open);
            return;
        }
        required[Diagonals] ^= bit(choice);
        cover(required, allowed, diagonals & ~bit(choice));
        required[Diagonals] ^= bit(choice);
        allowed[Diagonals] ^= bit(choice);
        required[AntiDiagonals] |= crossings_[choice];
        cover(required, allowed, diagonals & ~bit(choice));
    }

    void place(const Lines& required, Lines allowed, Grid open) {
        const int left = queens_ - static_cast<int>(placed_.size());
        if (needed(required) > left || !worker_.spend())
            return;
        if (left == 0) {
            worker_.found(placed_, lowBits(static_cast<int>(problem_.symmetries.size())));
            return;
        }
        for (const Direction direction : allDirections)
            if (std::popcount(required[direction]) == left)
                allowed[direction] = required[direction];
        const Lines barred{~allowed[0], ~allowed[1], ~allowed[2], ~allowed[3]};
        Mask rows = required[Rows] != 0 ? bit(std::countr_zero(required[Rows])) : allowed[Rows];
        for (const int row : BitsOf(rows & lowBits(problem_.size.rows))) {
            for (const int column : BitsOf(open[row] & ~squaresOnAny(barred, row))) {
                open[row] &= ~bit(column);
                Lines taken{};
                addLinesThrough({row, column}, taken);
                Lines stillRequired = required;
                Lines stillAllowed = allowed;
                for (const Direction direction : allDirections) {
                    stillRequired[direction] &= ~taken[direction];
                    if (problem_.independent)
                        stillAllowed[direction] &= ~taken[direction];
                }
                placed_.push_back({row, column});
                place(stillRequired, stillAllowed, open);
                placed_.pop_back();
            }
        }
    }

    Worker& worker_;
    const Problem& problem_;
    const int queens_;
    std::vector<int> columns_;
    Mask emptyRows_ = 0;
    Mask emptyColumns_ = 0;
    Crossings crossings_{};
    std::vector<Square> placed_;
};

} // namespace

void searchLines(Worker& worker) {
    LineSearch(worker).chooseRows(worker.problem().unpinnedRows(), worker.assignment().freeQueens);
}

} // namespace gridwright::queens
