#pragma once

// Most pairs of covers leave no more than one spare line in a direction. The sum of the spare lines
// must then be 0 if there are none, and if neither direction has more than one, their sum of
// squares is the square of one sum plus the square of the other. Equations stay true modulo 2^16,
// so the sieve tests sixteen pairs at once in loops that compile to vector instructions, and only
// the pairs that pass need the exact moment filter.

#include "queens/covers.h"
#include "queens/moments.h"

#include <span>
#include <vector>

namespace gridwright::queens {

class Sieve {
public:
    explicit Sieve(int queens) : queens_(queens) {}

    /// Takes the covers of one colour.
    void load(std::span<const Cover> covers) {
        groups_.resize((covers.size() + width - 1) / width);
        groups_.back().queens.fill(queens_ + 1);
        for (std::size_t index = 0; index < covers.size(); ++index) {
            const Cover& cover = covers[index];
            const Moments moments = Moments::of(cover.diagonals, cover.antiDiagonals);
            Group& group = groups_[index / width];
            const std::size_t lane = index % width;
            group.queens[lane] = cover.queensNeeded();
            group.diagonals[lane] = std::popcount(cover.diagonals);
            group.antiDiagonals[lane] = std::popcount(cover.antiDiagonals);
            group.diagonalSum[lane] = moments.diagonals;
            group.antiDiagonalSum[lane] = moments.antiDiagonals;
            group.squares[lane] = moments.squares;
        }
    }

    /// Visits the index of each loaded cover that needs at most so many queens, and that together
    /// with `other` might meet one of the goals. No goals means that any moments will do.
    template <typename Visit>
    void forEachPartner(const Cover& other, int mostQueens, std::span<const Moments> goals,
                        const Visit& visit) const {
        const Moments own = Moments::of(other.diagonals, other.antiDiagonals);
        for (std::size_t index = 0; index < groups_.size(); ++index) {
            const Lanes passed = test(groups_[index], other, own, mostQueens, goals);
            Lane any = 0;
            for (const Lane lane : passed)
                any |= lane;
            for (std::size_t lane = 0; any != 0 && lane < width; ++lane)
                if (passed[lane] != 0)
                    visit(index * width + lane);
        }
    }

private:
    static constexpr std::size_t width = 16;
    using Lane = std::uint16_t;
    using Lanes = std::array<Lane, width>;

    struct Group {
        Lanes queens, diagonals, antiDiagonals, diagonalSum, antiDiagonalSum, squares;
    };

    static Lane allIf(bool condition) { return condition ? 0xFFFF : 0; }

    Lanes test(const Group& group, const Cover& other, const Moments& own, int mostQueens,
               std::span<const Moments> goals) const {
        const Lane roomDown = queens_ - std::popcount(other.diagonals);
        const Lane roomUp = queens_ - std::popcount(other.antiDiagonals);
        Lanes passed;
        passed.fill(allIf(goals.empty()));
        for (const Moments& goal : goals) {
            const Lane down = goal.diagonals - own.diagonals;
            const Lane up = goal.antiDiagonals - own.antiDiagonals;
            const Lane squares = goal.squares - own.squares;
#pragma GCC unroll 1
            for (std::size_t lane = 0; lane < width; ++lane) {
                const Lane spareDown = roomDown - group.diagonals[lane];
                const Lane spareUp = roomUp - group.antiDiagonals[lane];
                const unsigned restDown = static_cast<Lane>(down - group.diagonalSum[lane]);
                const unsigned restUp = static_cast<Lane>(up - group.antiDiagonalSum[lane]);
                const Lane gap =
                    squares - group.squares[lane] - restDown * restDown - restUp * restUp;
                const Lane miss = (restDown & allIf(spareDown == 0)) |
                                  (restUp & allIf(spareUp == 0)) |
                                  (gap & allIf((spareDown | spareUp) <= 1));
                passed[lane] |= allIf(miss == 0);
            }
        }
#pragma GCC unroll 1
        for (std::size_t lane = 0; lane < width; ++lane)
            passed[lane] &= allIf(group.queens[lane] <= static_cast<Lane>(mostQueens));
        return passed;
    }

    int queens_;
    std::vector<Group> groups_;
};

} // namespace gridwright::queens
