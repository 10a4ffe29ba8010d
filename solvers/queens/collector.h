#pragma once

#include "queens/block.h"

#include <vector>

namespace gridwright::queens {

/// The placements from `first` up to but not including `end`. An empty one sets no limit.
struct Interval {
    Placement first{};
    Placement end{};
};

/// Keeps the least of the placements that it is given in any order, as many as fit in its memory.
/// It is not thread-safe.
class Collector {
public:
    /// Ignores the placements outside the interval.
    Collector(int queens, std::size_t maxBytes, const Interval& interval = {});

    void add(std::span<const Cell> placement);

    /// Every placement given that lies in this interval is kept.
    Interval interval() const;
    /// The first few thousand placements, in sorted blocks. Takes a few milliseconds.
    std::vector<Block> sample() const;
    /// The start of what is kept, in no particular order, and the end of the interval that it
    /// fills. It has as many blocks as fit in so many bytes, and at least one.
    std::pair<std::vector<Cell>, Placement> start(std::size_t maxBytes) const;
    /// Gives up the blocks. They are in order, but each still has to be sorted.
    std::vector<Block> release() { return std::move(blocks_); }

private:
    void split(std::size_t index);

    std::size_t maxBytes_;
    std::size_t blockBytes_;
    std::size_t bytes_ = 0;
    std::vector<Block> blocks_;
    /// Block i holds what lies from bounds_[i] up to bounds_[i + 1], or up to end_ if it is last.
    std::vector<std::vector<Cell>> bounds_;
    std::vector<Cell> end_;
};

} // namespace gridwright::queens
