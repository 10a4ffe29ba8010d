#pragma once

#include "queens/counts.h"
#include "queens/symmetry_group.h"

#include <optional>
#include <vector>

namespace gridwright::queens {

/// The placements that have exactly one free queen in each unpinned row of a problem, held as a
/// formula. Its squares are those of the puzzle's own board.
class Family {
public:
    /// Whether the placements with this many free queens include such a family.
    static bool exists(const Problem& problem, int freeQueens);

    /// Throws std::overflow_error if the family is too large to count.
    explicit Family(const Problem& problem);

    std::uint64_t size() const { return size_; }
    std::uint64_t classes(const SymmetryGroup& group) const;

    Placement at(std::uint64_t index) const;
    /// How many members come before these queens, which need not be a member.
    std::uint64_t countBefore(std::span<const Square> queens) const;
    bool contains(std::span<const Square> queens) const;

    /// Takes the members that differ only in their last queen: all but that one are in `queens`,
    /// whose last place is the visitor's to fill from `lastSquares`. Returns whether it wants more.
    using RunVisitor =
        std::function<bool(std::span<Square> queens, std::span<const Square> lastSquares)>;
    /// Visits in order the members that do not come before `first`.
    void forEachRunFrom(std::span<const Square> first, const RunVisitor& visit) const;

    void addUsage(BoardSize size, std::vector<std::uint64_t>& usage) const;

private:
    struct Option {
        Square square;
        int slot;
    };
    class Sweep;
    class Walk;

    /// A member takes one square from each slot: a pin, or the open squares of a row.
    std::vector<std::vector<Square>> slots_;
    std::vector<Option> options_; ///< Every slot's squares, in row-major order.
    std::uint64_t size_ = 1;
};

} // namespace gridwright::queens
