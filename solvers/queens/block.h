#pragma once

#include <gridwright/queens.h>

#include <cstdint>
#include <span>
#include <vector>

namespace gridwright::queens {

/// A square in two bytes. Cells order as their squares do.
using Cell = std::uint16_t;

constexpr Cell cellOf(Square square) {
    return static_cast<Cell>(square.row * maxSide + square.column);
}

constexpr Square squareOf(Cell cell) {
    return {cell / maxSide, cell % maxSide};
}

void pack(std::span<const Square> queens, std::vector<Cell>& cells);
void unpack(std::span<const Cell> cells, Placement& queens);

/// Placements of equally many queens, packed end to end.
class Block {
public:
    explicit Block(std::size_t queens) : queens_(queens) {}

    std::size_t size() const { return size_; }
    std::size_t bytes() const { return cells_.capacity() * sizeof(Cell); }
    std::span<const Cell> operator[](std::size_t index) const {
        return std::span(cells_).subspan(index * queens_, queens_);
    }

    void append(std::span<const Cell> placement);
    void clear();
    /// Also gives back spare memory.
    void sort();
    /// Removes and returns the larger half, with the least of it first.
    Block splitOffUpperHalf();

private:
    std::vector<std::span<const Cell>> entries() const;
    Block copyOf(std::span<const std::span<const Cell>> entries) const;

    std::size_t queens_;
    std::size_t size_ = 0;
    std::vector<Cell> cells_;
};

} // namespace gridwright::queens
