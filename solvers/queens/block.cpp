#include "queens/block.h"

#include <algorithm>

namespace gridwright::queens {

void pack(std::span<const Square> queens, std::vector<Cell>& cells) {
    cells.resize(queens.size());
    std::ranges::transform(queens, cells.begin(), cellOf);
}

void unpack(std::span<const Cell> cells, Placement& queens) {
    queens.resize(cells.size());
    std::ranges::transform(cells, queens.begin(), squareOf);
}

void Block::append(std::span<const Cell> placement) {
    // Growing by an eighth, not by doubling, keeps the spare room small.
    if (cells_.size() + queens_ > cells_.capacity())
        cells_.reserve((size_ + size_ / 8 + 1) * queens_);
    cells_.insert(cells_.end(), placement.begin(), placement.end());
    ++size_;
}

void Block::clear() {
    cells_.clear();
    size_ = 0;
}

void Block::sort() {
    auto order = entries();
    std::ranges::sort(order, std::ranges::lexicographical_compare);
    *this = copyOf(order);
}

Block Block::splitOffUpperHalf() {
    auto order = entries();
    const auto middle = order.begin() + std::ssize(order) / 2;
    std::ranges::nth_element(order, middle, std::ranges::lexicographical_compare);
    Block upper = copyOf({middle, order.end()});
    *this = copyOf({order.begin(), middle});
    return upper;
}

std::vector<std::span<const Cell>> Block::entries() const {
    std::vector<std::span<const Cell>> entries(size_);
    for (std::size_t index = 0; index < size_; ++index)
        entries[index] = (*this)[index];
    return entries;
}

Block Block::copyOf(std::span<const std::span<const Cell>> entries) const {
    Block copy(queens_);
    copy.cells_.reserve(entries.size() * queens_);
    for (const std::span<const Cell> entry : entries)
        copy.append(entry);
    return copy;
}

} // namespace gridwright::queens
