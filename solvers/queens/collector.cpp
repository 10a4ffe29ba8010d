// Placements go into small blocks that divide the order between them, and a full block splits at
// its median. When memory runs out the last block is dropped, and nothing from its range is taken
// again, so what remains is always the whole of an interval. No step touches more than one block,
// which lets a search stop at once however much it holds.

#include "queens/collector.h"

#include <algorithm>

namespace gridwright::queens {

namespace {
constexpr std::size_t largestBlockBytes = std::size_t{64} << 10;
constexpr std::size_t sampleBytes = std::size_t{256} << 10;
constexpr auto precedes = std::ranges::lexicographical_compare;
} // namespace

Collector::Collector(int queens, std::size_t maxBytes, const Interval& interval)
    : maxBytes_(maxBytes), blockBytes_(std::min(largestBlockBytes, maxBytes / 4)),
      blocks_(1, Block(queens)), bounds_(1) {
    pack(interval.first, bounds_.front());
    pack(interval.end, end_);
}

void Collector::add(std::span<const Cell> placement) {
    if (precedes(placement, bounds_.front()) || (!end_.empty() && !precedes(placement, end_)))
        return;
    const std::size_t index =
        std::upper_bound(bounds_.begin(), bounds_.end(), placement, precedes) - bounds_.begin() - 1;
    Block& block = blocks_[index];
    bytes_ -= block.bytes();
    block.append(placement);
    bytes_ += block.bytes();
    if (block.size() > 1 && block.bytes() > blockBytes_)
        split(index);

    while (bytes_ > maxBytes_ && blocks_.size() > 1) {
        bytes_ -= blocks_.back().bytes();
        end_ = std::move(bounds_.back());
        blocks_.pop_back();
        bounds_.pop_back();
    }
}

void Collector::split(std::size_t index) {
    bytes_ -= blocks_[index].bytes();
    Block upper = blocks_[index].splitOffUpperHalf();
    bytes_ += blocks_[index].bytes() + upper.bytes();
    const auto next = static_cast<std::ptrdiff_t>(index) + 1;
    bounds_.emplace(bounds_.begin() + next, upper[0].begin(), upper[0].end());
    blocks_.insert(blocks_.begin() + next, std::move(upper));
}

Interval Collector::interval() const {
    Interval interval;
    unpack(bounds_.front(), interval.first);
    unpack(end_, interval.end);
    return interval;
}

std::pair<std::vector<Cell>, Placement> Collector::start(std::size_t maxBytes) const {
    std::vector<Cell> cells;
    cells.reserve(std::min(bytes_, maxBytes) / sizeof(Cell));
    std::size_t next = 0;
    for (std::size_t bytes = 0; next < blocks_.size(); ++next) {
        const Block& block = blocks_[next];
        bytes += block.bytes();
        if (next > 0 && bytes > maxBytes)
            break;
        for (std::size_t index = 0; index < block.size(); ++index)
            cells.insert(cells.end(), block[index].begin(), block[index].end());
    }
    Placement end;
    unpack(next < blocks_.size() ? bounds_[next] : end_, end);
    return {std::move(cells), std::move(end)};
}

std::vector<Block> Collector::sample() const {
    std::vector<Block> sample;
    std::size_t bytes = 0;
    for (auto block = blocks_.begin(); block != blocks_.end() && bytes < sampleBytes; ++block) {
        sample.emplace_back(*block).sort();
        bytes += block->bytes();
    }
    return sample;
}

} // namespace gridwright::queens
