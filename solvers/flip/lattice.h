#pragma once

#include <gridwright/flip.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace gridwright::flip {

/// A grid point, numbered row by row.
using Point = std::uint16_t;

/// A move as the points it toggles: top left, top right, bottom left, bottom right.
using Corners = std::array<Point, 4>;

/// One flag for each point: 1 if an odd number of the moves yet to be made have a corner there.
using Parities = std::vector<std::uint8_t>;

/// A set of moves, in no special order.
using Moves = std::vector<Corners>;

/// A move made twice undoes itself, so this removes one that is already there.
inline void toggle(Moves& moves, const Corners& move) {
    if (std::erase(moves, move) == 0)
        moves.push_back(move);
}

inline void toggle(Parities& odd, const Corners& move) {
    for (const Point point : move)
        odd[point] ^= 1;
}

inline int oddCount(const Parities& odd, const Corners& move) {
    return odd[move[0]] + odd[move[1]] + odd[move[2]] + odd[move[3]];
}

inline int oddCount(const Parities& odd) {
    return static_cast<int>(std::count(odd.begin(), odd.end(), 1));
}

/// A lower bound that needs no search: a move clears at most four odd points.
inline int quarterBound(const Parities& odd) {
    return (oddCount(odd) + 3) / 4;
}

/// The points of a grid, and the moves as sets of them.
class Lattice {
public:
    explicit Lattice(int side) : side_(side) {}

    int side() const { return side_; }
    int pointCount() const { return (side_ + 1) * (side_ + 1); }
    Point pointAt(int row, int column) const { return row * (side_ + 1) + column; }
    Square placeOf(Point point) const { return {point / (side_ + 1), point % (side_ + 1)}; }

    Corners cornersOf(Move move) const {
        const auto [row, column] = move.corner;
        return {pointAt(row, column), pointAt(row, column + move.side),
                pointAt(row + move.side, column), pointAt(row + move.side, column + move.side)};
    }
    Move moveOf(const Corners& move) const { return {placeOf(move[0]), move[1] - move[0]}; }

    Parities paritiesOf(const Picture& picture) const {
        Parities odd(pointCount());
        for (const Square corner : oddCorners(picture))
            odd[pointAt(corner.row, corner.column)] = 1;
        return odd;
    }

    /// Every move, the larger ones first, and those of one size row by row.
    Moves moves() const {
        Moves all;
        all.reserve(countOfLargest(side_));
        for (int size = side_; size >= 1; --size)
            for (int row = 0; row + size <= side_; ++row)
                for (int column = 0; column + size <= side_; ++column)
                    all.push_back(cornersOf({{row, column}, size}));
        return all;
    }

    /// The place of a move in moves().
    int indexOf(Move move) const {
        const int places = side_ - move.side + 1;
        return countOfLargest(places - 1) + move.corner.row * places + move.corner.column;
    }

private:
    /// How many moves have one of the `sizes` largest sizes.
    static int countOfLargest(int sizes) { return sizes * (sizes + 1) * (2 * sizes + 1) / 6; }

    int side_;
};

} // namespace gridwright::flip
