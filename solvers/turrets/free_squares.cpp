#include "turrets/free_squares.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace gridwright::turrets {

namespace {

Mask bit(int index) {
    return Mask{1} << index;
}

int population(Mask mask) {
    return std::popcount(lowWord(mask)) + std::popcount(lowWord(mask >> 64));
}

int lowest(Mask mask) {
    const auto low = lowWord(mask);
    return low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(lowWord(mask >> 64));
}

Mask attackedIn(int row, Square turret) {
    const int distance = std::abs(row - turret.row);
    const Mask column = bit(turret.column);
    return column | column << distance | column >> distance;
}

} // namespace

int Line::size() const {
    return population(options_);
}

Square Line::take(int skip) {
    Mask rest = options_;
    for (; skip > 0; --skip)
        rest &= ~bit(lowest(rest));
    const int place = lowest(rest);
    options_ &= ~bit(place);
    return direction_ == Direction::Row ? Square{index_, place} : Square{place, index_};
}

std::optional<FreeSquares> FreeSquares::of(const Panel& panel) {
    const std::vector<Square> turrets = panel.turrets();
    const Mask wholeRow = ~(~Mask{0} << panel.side());
    FreeSquares squares{};
    squares.emptyColumns_ = wholeRow;
    const std::vector<Square> blocked = panel.blocked();
    auto nextBlocked = blocked.begin();
    for (int row = 0; row < panel.side(); ++row) {
        Mask free = wholeRow;
        for (; nextBlocked != blocked.end() && nextBlocked->row == row; ++nextBlocked)
            free &= ~bit(nextBlocked->column);
        for (const Square turret : turrets)
            if (turret.row != row)
                free &= ~attackedIn(row, turret);
        if (const std::optional<int> column = panel.column(row)) {
            if ((free & bit(*column)) == 0)
                return std::nullopt;
            squares.emptyColumns_ &= ~bit(*column);
        } else {
            squares.rows_[squares.count_] = row;
            squares.free_[squares.count_++] = free;
        }
    }
    return squares;
}

FreeSquares FreeSquares::after(Square turret) const {
    FreeSquares next;
    next.emptyColumns_ = emptyColumns_ & ~bit(turret.column);
    for (int index = 0; index < count_; ++index) {
        if (rows_[index] == turret.row)
            continue;
        next.rows_[next.count_] = rows_[index];
        next.free_[next.count_++] = free_[index] & ~attackedIn(rows_[index], turret);
    }
    return next;
}

std::optional<Line> FreeSquares::rowLine(int row) const {
    for (int index = 0; index < count_; ++index)
        if (rows_[index] == row)
            return Line(Line::Direction::Row, row, free_[index]);
    return std::nullopt;
}

std::optional<Line> FreeSquares::columnLine(int column) const {
    if ((emptyColumns_ & bit(column)) == 0)
        return std::nullopt;
    Mask rows = 0;
    for (int index = 0; index < count_; ++index)
        rows |= (free_[index] >> column & Mask{1}) << rows_[index];
    return Line(Line::Direction::Column, column, rows);
}

int FreeSquares::longestLine() const {
    int longest = 0;
    for (Line columns(Line::Direction::Row, 0, emptyColumns_); !columns.empty();)
        longest = std::max(longest, columnLine(columns.take().column)->size());
    for (int index = 0; index < count_; ++index)
        longest = std::max(longest, population(free_[index]));
    return longest;
}

Line FreeSquares::tightestLine() const {
    // Every column is counted at once: digits[d] holds binary digit d of each column's count.
    std::array<Mask, std::bit_width(unsigned{maxSide})> digits{};
    int tightestRow = 0;
    int fewestInRow = maxSide + 1;
    for (int index = 0; index < count_; ++index) {
        const int size = population(free_[index]);
        if (size == 0)
            return {Line::Direction::Row, rows_[index], 0};
        if (size < fewestInRow) {
            fewestInRow = size;
            tightestRow = index;
        }
        Mask carry = free_[index];
        for (int digit = 0; carry != 0; ++digit) {
            digits[digit] ^= carry;
            carry &= ~digits[digit];
        }
    }

    Mask tightestColumns = emptyColumns_;
    int fewestInColumn = 0;
    for (int digit = std::ssize(digits) - 1; digit >= 0; --digit) {
        if (const Mask smaller = tightestColumns & ~digits[digit]; smaller != 0)
            tightestColumns = smaller;
        else
            fewestInColumn += 1 << digit;
    }
    if (fewestInColumn < fewestInRow)
        return *columnLine(lowest(tightestColumns));
    return {Line::Direction::Row, rows_[tightestRow], free_[tightestRow]};
}

} // namespace gridwright::turrets
