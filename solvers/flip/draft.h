#pragma once

// A draft is any set of moves. A point where it has the wrong parity is a fault, and its energy is
// the number of its moves plus the prices of its faults. So a search can pass through drafts that
// make the wrong picture.
//
// The moves with a corner at one point have their opposite corners on its two diagonals. What one
// more move would cost at each point is therefore kept by rows, by columns and by diagonals, where
// the corners of all those moves lie side by side, and a few vector sums weigh them all.

#include "flip/lanes.h"
#include "flip/lattice.h"

#include <bit>
#include <span>

namespace gridwright::flip {

class Draft {
public:
    /// A multiple of `grain`. A step uses the bits below that to tell its choices apart.
    using Energy = std::int16_t;
    static constexpr int grain = 16;
    static constexpr int oneMove = 2048;
    /// No price or limit may be further from 0, and no noise twice as far below it.
    static constexpr int farthest = 3 * oneMove / 2;
    /// The most vectors that a diagonal fills.
    static constexpr int mostVectors = maxSide / laneCount + 1;
    static constexpr int noiseInStep = 2 * (mostVectors + 1) * laneCount;

    /// Starts with no moves, and with every price 0.
    Draft(const Lattice& lattice, const Parities& odd);

    /// A move may be in the draft twice. length() counts both, and moves() has neither.
    int length() const { return static_cast<int>(slots_.size()) - freeCount_; }
    Moves moves() const;
    std::span<const Point> faults() const { return std::span(faults_).subspan(1, faultCount_); }
    bool isOdd(Point point) const { return sites_[point].odd != 0; }
    /// Whether several moves have a corner there.
    bool isCrowded(Point point) const { return sites_[point].count > 1; }
    void setPrices(Point point, Energy usual, Energy crowded);

    /// Weighs every move at a random fault, and the removal of 32 moves. Makes the change with the
    /// least sum of energy and noise, if that is below `limit`.
    GRIDWRIGHT_INLINE void step(std::uint64_t random, const Energy* noise, int limit) {
        const auto below = [&](unsigned count, int part) {
            return static_cast<unsigned>(random >> 16 * part & 0xffff) * count >> 16;
        };
        const Point point = faults_[1 + below(faultCount_, 0)];
        const Site& site = sites_[point];

        // The lowest bit of a choice tells the two halves apart, and the next three the vectors.
        Lanes best = all(never);
        Lanes common = all(oneMove + additions_[point]);
        for (int at = 0; at < stride_; at += laneCount, noise += 2 * laneCount) {
            best =
                min(best, common + min(along(site, 0, at) + lanesAt(noise),
                                       along(site, 1, at) + lanesAt(noise + laneCount) + all(1)));
            common = common + all(2);
        }
        constexpr int removal = grain - 2;
        const unsigned first = below(blocks_, 1) * laneCount;
        const unsigned second = below(blocks_, 2) * laneCount;
        best = min(best, all(removal) + min(lanesAt(&removals_[first]) + lanesAt(noise),
                                            lanesAt(&removals_[second]) +
                                                lanesAt(noise + laneCount) + all(1)));

        const Lanes least = leastOf(best);
        const int choice = least.values[0];
        if (choice >= limit)
            return;
        const int lane = std::countr_zero(setOf(equal(best, least)));
        const int half = choice & 1;
        if ((choice & removal) == removal)
            return remove((half == 0 ? first : second) + lane);
        const int side = (choice & removal) / 2 * laneCount + lane - site.above[half];
        const Point beside = point + side * (1 - 2 * half);
        add({point, beside, Point(point + side * width_), Point(beside + side * width_)});
    }

private:
    using Slot = std::uint16_t;
    /// Outweighs any prices and noise, and with them still fits an Energy.
    static constexpr Energy never = 18'000;
    static_assert(never + oneMove > 6 * farthest && never + 4 * farthest < INT16_MAX - oneMove);
    /// Rules out the move of side 0.
    static constexpr auto spike = [] {
        std::array<Energy, maxSide + mostVectors * laneCount> energies{};
        energies.fill(-never);
        energies[maxSide] = never;
        return energies;
    }();
    /// The most moves with a corner at one point. Short answers seldom have even three.
    static constexpr int mostAtPoint = 4;
    /// Points share out this many slots that hold no move, so that writes do not queue for one.
    static constexpr int spareSlots = 32;

    struct Site {
        /// In additions_: its row, that row backwards, its column and its two diagonals.
        std::array<std::uint16_t, 5> places;
        std::array<std::uint16_t, 2> above; ///< The points before it on each diagonal.
        std::array<Energy, mostAtPoint + 2>
            costs;                           ///< Of its first move, at 1, and of each later one.
        std::array<Slot, mostAtPoint> slots; ///< Of its moves, and then a spare one.
        std::uint16_t count;
        std::uint16_t odd;
        std::uint16_t faultPlace;
    };

    Slot spareSlot(Point point) const { return firstSpare_ + point % spareSlots; }

    /// What sixteen moves along a diagonal would cost at their other three corners.
    GRIDWRIGHT_INLINE Lanes along(const Site& site, int diagonal, int at) const {
        const int from = at - site.above[diagonal];
        const Energy* costs = additions_.data();
        return lanesAt(costs + site.places[diagonal] + from) +
               lanesAt(costs + site.places[2] + from) +
               max(lanesAt(costs + site.places[3 + diagonal] + from),
                   lanesAt(&spike[maxSide + from]));
    }

    /// `before` is what the point's last move cost until now.
    GRIDWRIGHT_INLINE void publish(const Site& site, int count, Energy before) {
        const Energy addition = site.costs[count + 1];
        const Energy change = before - site.costs[count];
        removals_[site.slots[0]] += change;
        removals_[site.slots[1]] += change;
        if (count > 2) {
            removals_[site.slots[2]] += change;
            removals_[site.slots[3]] += change;
        }
        for (const int place : site.places)
            additions_[place] = addition;
    }

    /// Lists a new fault or drops a mended one, without a branch that no processor could predict.
    GRIDWRIGHT_INLINE void recount(Point point, int count, int& faults) {
        Site& site = sites_[point];
        const int mended = ((count ^ site.odd) & 1) - 1;
        const int place = (faults + 1) ^ (mended & ((faults + 1) ^ site.faultPlace));
        const Point moved = point ^ (mended & (point ^ faults_[faults]));
        publish(site, count, site.costs[site.count]);
        site.count = count;
        faults_[place] = moved;
        sites_[moved].faultPlace = place;
        faults += 1 + 2 * mended;
    }

    GRIDWRIGHT_INLINE void remove(Slot slot) {
        int faults = faultCount_;
        for (const Point point : slots_[slot]) {
            auto& slots = sites_[point].slots;
            const int count = sites_[point].count - 1;
            slots[(slots[1] == slot) + 2 * (slots[2] == slot) + 3 * (slots[3] == slot)] =
                slots[count];
            slots[count] = spareSlot(point);
            recount(point, count, faults);
        }
        faultCount_ = faults;
        removals_[slot] = never;
        freeSlots_[freeCount_++] = slot;
    }

    GRIDWRIGHT_INLINE void add(const Corners move) {
        if (std::ranges::any_of(move,
                                [&](Point point) { return sites_[point].count == mostAtPoint; }))
            return;
        const Slot slot = freeSlots_[--freeCount_];
        blocks_ = std::max(blocks_, slot / laneCount + 1);
        slots_[slot] = move;
        int removal = -oneMove;
        int faults = faultCount_;
        for (const Point point : move) {
            const int count = sites_[point].count + 1;
            recount(point, count, faults);
            sites_[point].slots[count - 1] = slot;
            removal -= sites_[point].costs[count];
        }
        faultCount_ = faults;
        removals_[slot] = removal;
    }

    int width_;  ///< The points in a row.
    int stride_; ///< That, in whole vectors.
    std::vector<Site> sites_;
    std::vector<Energy> additions_; ///< What one more move would cost at each point.
    Moves slots_;                   ///< Their corners are in any order.
    std::vector<Energy> removals_;  ///< What taking out each slot's move would cost.
    std::vector<Slot> freeSlots_;
    std::vector<Point> faults_; ///< From 1.
    int freeCount_;
    int firstSpare_;
    int blocks_ = 0; ///< The vectors of slots that have been used.
    int faultCount_ = 0;
};

} // namespace gridwright::flip
