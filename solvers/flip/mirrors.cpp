// A symmetry of the picture that also fixes each move chosen so far turns an answer into another of
// the same length. So once the answers that use a move have been searched, those that use one of
// its images need not be. The moves barred in this way form whole orbits, which keeps the symmetry.
// Moves that the bound takes or bars do not break it either, since that loses no answer.

#include "flip/mirrors.h"

namespace gridwright::flip {

std::vector<Mirror> mirrorsOf(const Lattice& lattice, const SearchNode& position) {
    const BoardSize points{lattice.side() + 1, lattice.side() + 1};
    std::vector<Mirror> mirrors;
    for (const Symmetry symmetry : std::span(allSymmetries).subspan(1)) {
        const auto imageOf = [&](Point point) {
            const auto [row, column] = transformed(lattice.placeOf(point), symmetry, points);
            return lattice.pointAt(row, column);
        };
        bool holds = true;
        for (int point = 0; holds && point < lattice.pointCount(); ++point)
            holds = position.isOdd(point) == position.isOdd(imageOf(point));
        if (!holds)
            continue;

        Mirror& mirror = mirrors.emplace_back(position.moveCount());
        for (MoveId move = 0; move < position.moveCount(); ++move) {
            Corners image = position.corners(move);
            std::transform(image.begin(), image.end(), image.begin(), imageOf);
            std::sort(image.begin(), image.end());
            mirror[move] = lattice.indexOf(lattice.moveOf(image));
        }
    }
    return mirrors;
}

LiveMirrors LiveMirrors::after(MoveId move) const {
    LiveMirrors live = *this;
    for (std::size_t index = 0; index < mirrors_.size(); ++index)
        if (mirrors_[index][move] != move)
            live.broken_.set(index);
    return live;
}

std::vector<MoveId> LiveMirrors::otherImages(MoveId move) const {
    std::vector<MoveId> images;
    for (std::size_t index = 0; index < mirrors_.size(); ++index)
        if (!broken_[index] && mirrors_[index][move] != move)
            images.push_back(mirrors_[index][move]);
    return images;
}

void LiveMirrors::barImages(SearchNode& position, MoveId move) const {
    if (position.isOpen(move))
        position.bar(move);
    for (const MoveId image : otherImages(move))
        if (position.isOpen(image))
            position.bar(image);
}

} // namespace gridwright::flip
