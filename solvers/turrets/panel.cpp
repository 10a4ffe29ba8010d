#include <gridwright/turrets.h>

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace gridwright::turrets {

namespace {
constexpr std::int8_t emptyRow = -1;
}

Panel::Panel(int side) : side_(side) {
    if (side < 1 || side > maxSide)
        throw std::invalid_argument("the side of a panel is out of range");
    bytes_.assign(side, emptyRow);
}

std::optional<int> Panel::column(int row) const {
    if (bytes_[rowIndex(row)] == emptyRow)
        return std::nullopt;
    return bytes_[row];
}

std::vector<Square> Panel::turrets() const {
    std::vector<Square> squares;
    squares.reserve(side_);
    for (int row = 0; row < side_; ++row)
        if (bytes_[row] != emptyRow)
            squares.push_back({row, bytes_[row]});
    return squares;
}

bool Panel::isFull() const {
    const auto end = bytes_.begin() + side_;
    return std::find(bytes_.begin(), end, emptyRow) == end;
}

void Panel::place(Square square) {
    if (isBlocked(square))
        setBlocked(square, false);
    bytes_[square.row] = static_cast<std::int8_t>(square.column);
}

void Panel::clearRow(int row) {
    bytes_[rowIndex(row)] = emptyRow;
}

bool Panel::isBlocked(Square square) const {
    const std::size_t flag = flagIndex(square);
    return hasFlags() && (bytes_[side_ + flag / 8] >> flag % 8 & 1) != 0;
}

std::vector<Square> Panel::blocked() const {
    std::vector<Square> squares;
    for (int byte = 0; byte < std::ssize(bytes_) - side_; ++byte) {
        for (unsigned bits = static_cast<std::uint8_t>(bytes_[side_ + byte]); bits != 0;
             bits &= bits - 1) {
            const int flag = 8 * byte + std::countr_zero(bits);
            squares.push_back({flag / side_, flag % side_});
        }
    }
    return squares;
}

void Panel::setBlocked(Square square, bool blocked) {
    if (isBlocked(square) == blocked)
        return;
    bytes_.resize(side_ + (side_ * side_ + 7) / 8);
    const std::size_t flag = flagIndex(square);
    std::int8_t& byte = bytes_[side_ + flag / 8];
    byte = static_cast<std::int8_t>(byte ^ 1 << flag % 8);
    if (column(square.row) == square.column)
        clearRow(square.row);
    // The flags go with the last blocked square, so that equal panels have equal bytes.
    if (!blocked && std::none_of(bytes_.begin() + side_, bytes_.end(), std::identity()))
        bytes_.resize(side_);
}

bool Panel::hasFlags() const {
    return std::ssize(bytes_) > side_;
}

std::size_t Panel::rowIndex(int row) const {
    if (row < 0 || row >= side_)
        throw std::out_of_range("the row is off the panel");
    return row;
}

std::size_t Panel::flagIndex(Square square) const {
    if (!BoardSize{side_, side_}.contains(square))
        throw std::out_of_range("the square is off the panel");
    return square.row * side_ + square.column;
}

} // namespace gridwright::turrets
