#pragma once

#include "queens/block.h"
#include "queens/collector.h"
#include "queens/family.h"

#include <optional>
#include <vector>

namespace gridwright::queens {

/// A list of placements in order: some stored, and perhaps a family that has none of those.
class Placements::Store {
public:
    explicit Store(BoardSize size, std::optional<Family> family = {});

    /// Takes a sorted block that follows those already stored.
    void append(Block block);

    std::uint64_t size() const { return stored_ + (family_ ? family_->size() : 0); }
    Placement at(std::uint64_t index) const;
    std::optional<std::uint64_t> indexOf(const Placement& placement) const;
    /// Visits every stored placement, and among them the family's members in the interval.
    bool forEach(const Visitor& visit, const Interval& interval = {}) const;
    const std::vector<std::uint64_t>& usage() const { return usage_; }

private:
    class Cursor;

    Placement storedAt(std::uint64_t index) const;
    std::uint64_t membersBefore(const Placement& placement) const;

    BoardSize size_;
    std::optional<Family> family_;
    std::vector<Block> blocks_;
    std::vector<std::uint64_t> blockStarts_;
    std::uint64_t stored_ = 0;
    std::vector<std::uint64_t> usage_;
};

} // namespace gridwright::queens
