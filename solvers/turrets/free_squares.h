#pragma once

#include "common/compiler.h"

#include <gridwright/turrets.h>

#include <array>
#include <bitset>
#include <cstdint>

namespace gridwright::turrets {

/// A set of rows or of columns.
#if GRIDWRIGHT_GNU && defined(__SIZEOF_INT128__)
__extension__ using Mask = unsigned __int128;
inline std::uint64_t lowWord(Mask mask) {
    return static_cast<std::uint64_t>(mask);
}
#else
using Mask = std::bitset<128>;
inline std::uint64_t lowWord(Mask mask) {
    return (mask & Mask{UINT64_MAX}).to_ullong();
}
#endif

/// The free squares of one row or column. A completion has a turret on exactly one of them, so
/// trying each in turn finds every completion once.
class Line {
public:
    enum class Direction { Row, Column };

    Line(Direction direction, int index, Mask options)
        : options_(options), direction_(direction), index_(index) {}

    int size() const;
    bool empty() const { return options_ == 0; }
    /// Removes a square and returns it, passing over `skip` others.
    Square take(int skip = 0);

private:
    Mask options_;
    Direction direction_;
    int index_;
};

/// A column for each empty row of a panel, from the top. Fillings order as their completions do.
using Filling = std::array<std::uint8_t, maxSide>;
/// Returns whether it wants the next.
using FillingVisitor = std::function<bool(const Filling&)>;

/// The squares of a panel's empty rows that are neither blocked nor attacked.
class FreeSquares {
public:
    /// Empty if the panel's own turrets clash.
    static std::optional<FreeSquares> of(const Panel& panel);

    /// What is left once a turret stands on a free square.
    FreeSquares after(Square turret) const;

    void place(const Filling& filling, Panel& panel) const {
        for (int index = 0; index < count_; ++index)
            panel.place({rows_[index], filling[index]});
    }

    int emptyRows() const { return count_; }
    /// The number of the `index`th empty row from the top, and the columns that are free in it.
    int row(int index) const { return rows_[index]; }
    Mask columnsFree(int index) const { return free_[index]; }

    /// The line of this row or column, unless it has its turret already.
    std::optional<Line> rowLine(int row) const;
    std::optional<Line> columnLine(int column) const;
    /// A row or column with the fewest free squares. Needs an empty row.
    Line tightestLine() const;
    /// The most free squares in any row or column.
    int longestLine() const;

private:
    FreeSquares() = default;

    int count_ = 0;
    Mask emptyColumns_ = 0;
    // Only the first count_ of each are set: clearing the rest would cost more than a move does.
    std::array<std::uint8_t, maxSide> rows_;
    std::array<Mask, maxSide> free_;
};

} // namespace gridwright::turrets
