#include <gridwright/flip.h>

#include <stdexcept>

namespace gridwright::flip {

namespace {

/// The bits of a row that a move covers.
std::uint64_t columnsOf(Move move) {
    return ~std::uint64_t{0} >> (maxSide - move.side) << move.corner.column;
}

} // namespace

Picture::Picture(int side) : side_(side) {
    if (side < 1 || side > maxSide)
        throw std::invalid_argument("a picture's side must be from 1 to 64");
}

bool Picture::fits(Move move) const {
    const auto [row, column] = move.corner;
    return BoardSize{side_, side_}.contains(move.corner) && move.side >= 1 &&
           move.side <= side_ - row && move.side <= side_ - column;
}

bool Picture::isBlack(Square cell) const {
    if (!fits({cell, 1}))
        throw std::out_of_range("the cell is off the grid");
    return (rows_[cell.row] >> cell.column & 1) != 0;
}

void Picture::setBlack(Square cell, bool black) {
    if (isBlack(cell) != black)
        apply({cell, 1});
}

void Picture::apply(Move move) {
    if (!fits(move))
        throw std::out_of_range("the move is off the grid");
    for (int row = move.corner.row; row < move.corner.row + move.side; ++row)
        rows_[row] ^= columnsOf(move);
}

std::vector<Square> oddCorners(const Picture& picture) {
    const auto black = [&](int row, int column) {
        return picture.fits({{row, column}, 1}) && picture.isBlack({row, column});
    };
    std::vector<Square> corners;
    for (int row = 0; row <= picture.side(); ++row) {
        for (int column = 0; column <= picture.side(); ++column) {
            const bool oddAbove = black(row - 1, column - 1) != black(row - 1, column);
            const bool oddBelow = black(row, column - 1) != black(row, column);
            if (oddAbove != oddBelow)
                corners.push_back({row, column});
        }
    }
    return corners;
}

} // namespace gridwright::flip
