#pragma once

#include "flip/lattice.h"

#include <span>

namespace gridwright::flip {

/// A move's place in the list that a SearchNode was made from.
using MoveId = std::int32_t;

/// The state of a search: the moves taken, the moves still open, and the points still odd.
/// A move that is neither taken nor open is barred.
class SearchNode {
public:
    /// What rewind() needs to come back to a position.
    struct Mark {
        int open = 0;
        int taken = 0;
    };

    /// Every move starts open. No point may be a corner of more than 256 of them.
    SearchNode(std::span<const Corners> moves, Parities odd);

    int pointCount() const { return static_cast<int>(odd_.size()); }
    int moveCount() const { return static_cast<int>(moves_.size()); }
    const Corners& corners(MoveId move) const { return moves_[move].corners; }
    bool isOdd(Point point) const { return odd_[point] != 0; }
    bool isOpen(MoveId move) const { return moves_[move].place < openCount_; }

    std::span<const MoveId> open() const { return {order_.data(), order_.data() + openCount_}; }
    std::span<const MoveId> openAt(Point point) const {
        return {incident_.data() + lists_[point].first, lists_[point].size};
    }
    std::span<const MoveId> taken() const { return taken_; }

    /// Both need an open move. They reorder open(), but only from that move's place onwards.
    void bar(MoveId move);
    void take(MoveId move);

    Mark mark() const { return {openCount_, static_cast<int>(taken_.size())}; }
    void rewind(Mark mark);

private:
    struct Entry {
        Corners corners;
        std::array<std::uint8_t, 4> listPlaces; ///< Its place in the list of each corner.
        int place;                              ///< Its place in order_.
    };
    struct List {
        std::uint32_t first = 0;
        std::uint32_t size = 0;
    };

    // A closed move is swapped to just past the end of each list, so growing the lists reopens it.
    std::vector<Entry> moves_;
    std::vector<MoveId> order_;
    int openCount_;
    std::vector<List> lists_;
    std::vector<MoveId> incident_;
    std::vector<MoveId> taken_;
    Parities odd_;
};

} // namespace gridwright::flip
