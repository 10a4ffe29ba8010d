#pragma once

#include "flip/search_node.h"

#include <bitset>

namespace gridwright::flip {

/// A symmetry of a position, as the move that each move goes to.
using Mirror = std::vector<MoveId>;

/// The rotations and reflections, other than the identity, that leave the odd points as they are.
/// `position` must hold all the lattice's moves, in the order of Lattice::moves().
std::vector<Mirror> mirrorsOf(const Lattice& lattice, const SearchNode& position);

/// The symmetries that still hold at a node of the search.
class LiveMirrors {
public:
    explicit LiveMirrors(std::span<const Mirror> mirrors = {}) : mirrors_(mirrors) {}

    /// Those that hold once `move` is taken.
    LiveMirrors after(MoveId move) const;
    /// The images of `move` other than itself, some perhaps more than once.
    std::vector<MoveId> otherImages(MoveId move) const;
    /// Bars `move` and its images, where they are still open.
    void barImages(SearchNode& position, MoveId move) const;

private:
    std::span<const Mirror> mirrors_;
    std::bitset<allSymmetries.size()> broken_;
};

} // namespace gridwright::flip
