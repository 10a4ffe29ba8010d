// The stored placements and the family are two sorted lists with nothing in common, so a
// placement's index in the whole is the sum of its ranks in each.

#include "queens/store.h"

#include <algorithm>

namespace gridwright::queens {

namespace {

/// The first index below `count` of which `isBefore` is false, or else `count`.
template <typename Predicate>
std::uint64_t partitionPoint(std::uint64_t count, const Predicate& isBefore) {
    std::uint64_t low = 0;
    while (low < count) {
        const std::uint64_t middle = low + (count - low) / 2;
        if (isBefore(middle))
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

} // namespace

Placements::Store::Cursor::Cursor(const Store& store) : store_(store), blocks_(store.blocks_) {
    load();
}

void Placements::Store::Cursor::advance() {
    if (++index_ == blocks_.front().size()) {
        blocks_ = blocks_.subspan(1);
        index_ = 0;
    }
    load();
}

void Placements::Store::Cursor::load() {
    if (blocks_.empty())
        return;
    unpack(blocks_.front()[index_], placement_);
    membersBefore_ = store_.membersBefore(placement_);
}

Placements::Store::Store(BoardSize size, std::optional<Family> family)
    : size_(size), family_(std::move(family)), usage_(size.rows * size.columns) {
    if (family_)
        family_->addUsage(size_, usage_);
}

void Placements::Store::append(Block block) {
    if (block.size() == 0)
        return;
    for (std::size_t index = 0; index < block.size(); ++index)
        for (const Cell cell : block[index])
            ++usage_[squareOf(cell).row * size_.columns + squareOf(cell).column];
    blockStarts_.push_back(stored_);
    stored_ += block.size();
    blocks_.push_back(std::move(block));
}

Placement Placements::Store::at(std::uint64_t index) const {
    if (!family_)
        return storedAt(index);
    const auto indexOfStored = [&](std::uint64_t rank) {
        return rank + membersBefore(storedAt(rank));
    };
    const std::uint64_t storedBefore =
        partitionPoint(stored_, [&](std::uint64_t rank) { return indexOfStored(rank) < index; });
    if (storedBefore < stored_ && indexOfStored(storedBefore) == index)
        return storedAt(storedBefore);
    return family_->at(index - storedBefore);
}

std::optional<std::uint64_t> Placements::Store::indexOf(const Placement& placement) const {
    const std::uint64_t storedBefore =
        partitionPoint(stored_, [&](std::uint64_t rank) { return storedAt(rank) < placement; });
    const bool isStored = storedBefore < stored_ && storedAt(storedBefore) == placement;
    if (!isStored && !(family_ && family_->contains(placement)))
        return std::nullopt;
    return storedBefore + membersBefore(placement);
}

Placement Placements::Store::storedAt(std::uint64_t index) const {
    const std::size_t block =
        std::ranges::upper_bound(blockStarts_, index) - blockStarts_.begin() - 1;
    Placement placement;
    unpack(blocks_[block][index - blockStarts_[block]], placement);
    return placement;
}

std::uint64_t Placements::Store::membersBefore(const Placement& placement) const {
    return family_ ? family_->countBefore(placement) : 0;
}

} // namespace gridwright::queens
