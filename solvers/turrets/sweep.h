#pragma once

#include "turrets/free_squares.h"

#include <array>
#include <cstdint>

namespace gridwright::turrets {

/// Counts completions by the three-mask search: the attacked columns and the two sets of attacked
/// diagonals, which shift by one place a row.
///
/// Written as a recursion, that search spends most of its time on mispredicted branches. Here
/// each row keeps a stack of partial panels, and one branch-free loop extends a whole batch.
class Sweep {
public:
    static constexpr int widest = 32;
    /// Few enough that one count takes milliseconds, and need not watch for a stop.
    static constexpr int mostRows = 12;

    static constexpr int batch = 256;
    static constexpr int lanes = 8;

    /// The partial panels that have reached a row, and the squares that each has yet to try there.
    struct Stack {
        using Field = std::array<std::uint32_t, 2 * batch + lanes>;
        Field columns, leftward, rightward, untried;
        int size = 0;
    };

    /// The way to the next empty row: how far down it is, and its free squares.
    struct Step {
        int distance = 0;
        std::uint32_t free = 0;
    };

    /// Each panel of `from`, from `first` on, tries one square. Those with more to try stay, and
    /// the new panels that have a square in the next row go on `to`.
    using Extend = void (*)(Stack& from, int first, Step step, Stack& to);
    static void extendPortably(Stack& from, int first, Step step, Stack& to);
    /// The same in vector instructions, or null if this processor lacks them.
    static Extend vectorExtend();

    explicit Sweep(Extend extend = vectorExtend()) : extend_(extend ? extend : extendPortably) {}

    /// For a panel no wider than `widest`, with from 1 to `mostRows` empty rows.
    std::uint64_t count(const FreeSquares& free);

private:
    void drain(int level, int downTo);

    Extend extend_;
    std::array<Stack, mostRows> stacks_{};
    std::array<Step, mostRows> steps_{};
    int lastLevel_ = 0;
    std::uint64_t completions_ = 0;
};

} // namespace gridwright::turrets
