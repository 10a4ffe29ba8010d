#include "flip/draft.h"

#include <numeric>

namespace gridwright::flip {

Draft::Draft(const Lattice& lattice, const Parities& odd)
    : width_(lattice.side() + 1), stride_((width_ + laneCount - 1) / laneCount * laneCount),
      sites_(odd.size()), slots_(odd.size()), freeSlots_(odd.size()), faults_(odd.size() + 1),
      freeCount_(lattice.pointCount()), firstSpare_(freeCount_ + laneCount) {
    std::iota(freeSlots_.rbegin(), freeSlots_.rend(), 0);
    removals_.assign(firstSpare_ + spareSlots, never);

    // A step reads past the end of a row or a column, where the diagonal rules the moves out.
    const int side = lattice.side();
    const int points = lattice.pointCount();
    const int falling = 3 * points + stride_;
    const int rising = falling + (2 * side + 1) * stride_;
    additions_.resize(falling);
    additions_.resize(2 * rising - falling, never);
    for (int point = 0; point < points; ++point) {
        const auto [row, column] = lattice.placeOf(point);
        Site& site = sites_[point];
        site.above[0] = std::min(row, column);
        site.above[1] = std::min(row, side - column);
        site.places[0] = point;
        site.places[1] = points + lattice.pointAt(row, side - column);
        site.places[2] = 2 * points + column * width_ + row;
        site.places[3] = falling + (side + row - column) * stride_ + site.above[0];
        site.places[4] = rising + (row + column) * stride_ + site.above[1];
        site.slots.fill(spareSlot(point));
        site.odd = odd[point];
        setPrices(point, 0, 0);
        if (odd[point] != 0) {
            site.faultPlace = ++faultCount_;
            faults_[faultCount_] = point;
        }
    }
}

Moves Draft::moves() const {
    Moves moves;
    for (int slot = 0; slot < std::ssize(slots_); ++slot) {
        if (Corners move = slots_[slot]; removals_[slot] != never) {
            std::ranges::sort(move);
            toggle(moves, move);
        }
    }
    return moves;
}

void Draft::setPrices(Point point, Energy usual, Energy crowded) {
    Site& site = sites_[point];
    const Energy before = site.costs[site.count];
    if (site.odd != 0)
        site.costs = {0, Energy(-usual), crowded, Energy(-crowded), crowded, farthest};
    else
        site.costs = {0, usual, Energy(-usual), crowded, Energy(-crowded), farthest};
    publish(site, site.count, before);
}

} // namespace gridwright::flip
