#include "games/flip/flip_game.h"
#include "games/flip/shapes.h"

#include <algorithm>
#include <cmath>

namespace gridwright::games {

namespace {

template <typename IsBlack>
flip::Picture drawn(int side, const IsBlack& isBlack) {
    flip::Picture picture(side);
    for (int row = 0; row < side; ++row)
        for (int column = 0; column < side; ++column)
            picture.setBlack({row, column}, isBlack(Square{row, column}));
    return picture;
}

} // namespace

flip::Picture withMoves(flip::Picture picture, std::span<const flip::Move> moves) {
    for (const flip::Move move : moves)
        picture.apply(move);
    return picture;
}

flip::Picture difference(const flip::Picture& a, const flip::Picture& b) {
    return drawn(a.side(), [&](Square cell) { return a.isBlack(cell) != b.isBlack(cell); });
}

flip::Picture resized(const flip::Picture& picture, int side) {
    const int margin = (side - picture.side()) / 2;
    return drawn(side, [&](Square cell) {
        const Square old{cell.row - margin, cell.column - margin};
        return picture.fits({old}) && picture.isBlack(old);
    });
}

flip::Picture shifted(const flip::Picture& picture, Square from, Square to) {
    const int side = picture.side();
    return drawn(side, [&](Square cell) {
        return picture.isBlack({(cell.row + from.row - to.row + side) % side,
                                (cell.column + from.column - to.column + side) % side});
    });
}

flip::Picture imageOf(const flip::Picture& picture, Symmetry symmetry) {
    const int side = picture.side();
    flip::Picture image(side);
    for (const Square cell : cellsOf({{0, 0}, side}))
        image.setBlack(transformed(cell, symmetry, {side, side}), picture.isBlack(cell));
    return image;
}

std::vector<Square> blackOf(const flip::Picture& picture) {
    std::vector<Square> cells = cellsOf({{0, 0}, picture.side()});
    std::erase_if(cells, [&](Square cell) { return !picture.isBlack(cell); });
    return cells;
}

int blackCells(const flip::Picture& picture) {
    int count = 0;
    for (int row = 0; row < picture.side(); ++row)
        for (int column = 0; column < picture.side(); ++column)
            count += picture.isBlack({row, column}) ? 1 : 0;
    return count;
}

flip::Move draggedSquare(Square from, Square to, int gridSide) {
    const int wanted = std::max(std::abs(to.row - from.row), std::abs(to.column - from.column)) + 1;
    // A straight drag leaves one direction open, and takes whichever has room.
    const auto backwards = [&](int start, int end) {
        return end < start || (end == start && start + wanted > gridSide && 2 * start >= gridSide);
    };
    const bool up = backwards(from.row, to.row);
    const bool left = backwards(from.column, to.column);
    const int side = std::min({wanted, up ? from.row + 1 : gridSide - from.row,
                               left ? from.column + 1 : gridSide - from.column});
    return {{up ? from.row - side + 1 : from.row, left ? from.column - side + 1 : from.column},
            side};
}

flip::Move squareFromPoint(Square point, double down, double across, int gridSide) {
    const auto wanted =
        std::max(1, static_cast<int>(std::lround(std::max(std::abs(down), std::abs(across)))));
    const auto backwards = [&](int start, double reach) {
        const bool isOpen = std::abs(reach) < 0.5 || start == 0 || start == gridSide;
        const int room = reach < 0 ? start : gridSide - start;
        return isOpen && room < wanted ? 2 * start > gridSide : reach < 0;
    };
    const bool up = backwards(point.row, down);
    const bool left = backwards(point.column, across);
    const int side = std::min({wanted, up ? point.row : gridSide - point.row,
                               left ? point.column : gridSide - point.column});
    return {{up ? point.row - side : point.row, left ? point.column - side : point.column}, side};
}

} // namespace gridwright::games
