#pragma once

#include "queens/placer.h"

#include <vector>

namespace gridwright::queens {

/// The sum of some line numbers, and the sum of their squares.
struct Sums {
    int plain = 0;
    int squares = 0;

    Sums with(int line) const { return {plain + line, squares + line * line}; }
    /// With each of the `count` numbers less by so much.
    Sums lowered(int by, int count) const {
        return {plain - count * by, squares - 2 * by * plain + count * by * by};
    }
    static Sums of(Mask lines) {
        // Both sums in one word, for each value of each byte: a loop over bits would mispredict.
        constexpr int shift = 12;
        static constexpr auto table = [] {
            std::array<std::array<std::uint32_t, 256>, sizeof(Mask)> sums{};
            for (std::size_t byte = 0; byte < sums.size(); ++byte)
                for (Mask value = 0; value < sums[byte].size(); ++value)
                    for (const int line : BitsOf(value << 8 * byte))
                        sums[byte][value] += line + (line * line << shift);
            return sums;
        }();
        std::uint32_t both = 0;
        for (std::size_t byte = 0; byte < table.size(); ++byte)
            both += table[byte][lines >> 8 * byte & 0xFF];
        return {static_cast<int>(both & lowBits(shift)), static_cast<int>(both >> shift)};
    }
};

/// Sums over the numbers of some diagonals and anti-diagonals.
struct Moments {
    int diagonals = 0;
    int antiDiagonals = 0;
    int squares = 0; ///< Over both directions.

    static Moments of(Mask diagonalSet, Mask antiDiagonalSet) {
        const Sums down = Sums::of(diagonalSet);
        const Sums up = Sums::of(antiDiagonalSet);
        return {down.plain, up.plain, down.squares + up.squares};
    }

    /// Those of queens whose rows and columns have these sums.
    static Moments impliedBy(Sums rows, Sums columns, int queens) {
        // A diagonal's number is c - r + maxSide, which adds a term to two of the sums.
        const int difference = columns.plain - rows.plain;
        return {difference + queens * maxSide, columns.plain + rows.plain,
                2 * (rows.squares + columns.squares) +
                    maxSide * (2 * difference + queens * maxSide)};
    }

    Moments operator+(const Moments& other) const {
        return {diagonals + other.diagonals, antiDiagonals + other.antiDiagonals,
                squares + other.squares};
    }
};

/// Whether the ways to put the spare queens on rows and columns are few enough to try.
bool hasFewGoals(const Demand& demand, int queens);
/// The sums that the queens' rows, or their columns, could have.
void listSums(const Demand& demand, Direction direction, int queens, std::vector<Sums>& sums);

/// Tests the diagonals of a demand against the moments that its rows and columns imply.
class MomentFilter {
public:
    explicit MomentFilter(int queens) : queens_(queens) {}

    /// Takes the rows and columns that the next demands share.
    void aimAt(const Demand& demand);

    /// Closes the diagonals that cannot make up any goal, and says whether some can.
    bool narrow(Demand& demand) const;

private:
    int queens_;
    /// One of these is the moments of all the queens. Empty if they are too many to try.
    std::vector<Moments> goals_;
    std::vector<Sums> rowSums_;
    std::vector<Sums> columnSums_;
};

} // namespace gridwright::queens
