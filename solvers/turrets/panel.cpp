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
    columns_.assign(side, emptyRow);
}

std::optional<int> Panel::column(int row) const {
    if (columns_[rowIndex(row)] == emptyRow)
        return std::nullopt;
    return columns_[row];
}

std::vector<Square> Panel::turrets() const {
    std::vector<Square> squares;
    squares.reserve(side_);
    for (int row = 0; row < side_; ++row)
        if (columns_[row] != emptyRow)
            squares.push_back({row, columns_[row]});
    return squares;
}

bool Panel::isFull() const {
    return std::ranges::find(columns_, emptyRow) == columns_.end();
}

void Panel::place(Square square) {
    if (isBlocked(square))
        setBlocked(square, false);
    columns_[square.row] = static_cast<std::int8_t>(square.column);
}

void Panel::clearRow(int row) {
    columns_[rowIndex(row)] = emptyRow;
}

bool Panel::isBlocked(Square square) const {
    const std::size_t flag = flagIndex(square);
    return blocked_ && ((*blocked_)[flag / 64] >> flag % 64 & 1) != 0;
}

std::vector<Square> Panel::blocked() const {
    std::vector<Square> squares;
    for (int word = 0; blocked_ && 64 * word < side_ * side_; ++word) {
        for (std::uint64_t bits = (*blocked_)[word]; bits != 0; bits &= bits - 1) {
            const int flag = 64 * word + std::countr_zero(bits);
            squares.push_back({flag / side_, flag % side_});
        }
    }
    return squares;
}

void Panel::setBlocked(Square square, bool blocked) {
    if (isBlocked(square) == blocked)
        return;
    auto flags = blocked_ ? std::make_shared<Flags>(*blocked_) : std::make_shared<Flags>();
    (*flags)[flagIndex(square) / 64] ^= std::uint64_t{1} << flagIndex(square) % 64;
    blocked_ = blocked || std::ranges::any_of(*flags, std::identity()) ? std::move(flags) : nullptr;
    if (column(square.row) == square.column)
        clearRow(square.row);
}

bool Panel::operator==(const Panel& other) const {
    return columns_ == other.columns_ &&
           (blocked_ == other.blocked_ ||
            (blocked_ && other.blocked_ && *blocked_ == *other.blocked_));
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
