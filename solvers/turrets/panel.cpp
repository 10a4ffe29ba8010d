#include <gridwright/turrets.h>

#include <algorithm>
#include <stdexcept>

namespace gridwright::turrets {

namespace {
constexpr std::int8_t emptyRow = -1;
}

Panel::Panel(int side) {
    if (side < 1 || side > maxSide)
        throw std::invalid_argument("the side of a panel is out of range");
    columns_.assign(side, emptyRow);
}

std::optional<int> Panel::column(int row) const {
    if (columns_.at(row) == emptyRow)
        return std::nullopt;
    return columns_[row];
}

std::vector<Square> Panel::turrets() const {
    std::vector<Square> squares;
    squares.reserve(columns_.size());
    for (int row = 0; row < side(); ++row)
        if (columns_[row] != emptyRow)
            squares.push_back({row, columns_[row]});
    return squares;
}

bool Panel::isFull() const {
    return std::ranges::find(columns_, emptyRow) == columns_.end();
}

void Panel::place(Square square) {
    if (!BoardSize{side(), side()}.contains(square))
        throw std::out_of_range("the square is off the panel");
    columns_[square.row] = static_cast<std::int8_t>(square.column);
}

void Panel::clearRow(int row) {
    columns_.at(row) = emptyRow;
}

} // namespace gridwright::turrets
