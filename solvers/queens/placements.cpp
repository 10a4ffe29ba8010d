#include "queens/store.h"

#include <algorithm>
#include <stdexcept>

namespace gridwright::queens {

Placements::Placements(std::shared_ptr<const Store> store) : store_(std::move(store)) {}

Placements::Placements(BoardSize size, std::vector<Placement> placements) {
    if (std::min(size.rows, size.columns) < 1 || std::max(size.rows, size.columns) > maxSide)
        throw std::invalid_argument("a side of the board is outside 1 to 32");
    const auto isOnBoard = [&](Square square) { return size.contains(square); };
    for (Placement& placement : placements) {
        if (placement.size() != placements.front().size() ||
            !std::ranges::all_of(placement, isOnBoard))
            throw std::invalid_argument("the placements differ in size or leave the board");
        std::ranges::sort(placement);
    }
    std::ranges::sort(placements);
    placements.erase(std::unique(placements.begin(), placements.end()), placements.end());

    Block block(placements.empty() ? 0 : placements.front().size());
    std::vector<Cell> cells;
    for (const Placement& placement : placements) {
        pack(placement, cells);
        block.append(cells);
    }
    auto store = std::make_shared<Store>(size);
    store->append(std::move(block));
    store_ = std::move(store);
}

std::uint64_t Placements::size() const {
    return store_ ? store_->size() : 0;
}

Placement Placements::at(std::uint64_t index) const {
    if (index >= size())
        throw std::out_of_range("no placement has this index");
    return store_->at(index);
}

std::optional<std::uint64_t> Placements::indexOf(const Placement& placement) const {
    return store_ ? store_->indexOf(placement) : std::nullopt;
}

bool Placements::forEach(const Visitor& visit) const {
    return !store_ || store_->forEach(visit);
}

std::vector<std::uint64_t> Placements::usage() const {
    return store_ ? store_->usage() : std::vector<std::uint64_t>{};
}

} // namespace gridwright::queens
