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
    /// A template, because an indirect call costs more than all the rest of visiting a member.
    template <typename Visit>
    bool forEach(const Visit& visit, const Interval& interval = {}) const;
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

/// Reads the stored placements in order.
class Placements::Store::Cursor {
public:
    explicit Cursor(const Store& store);

    /// Visits those still unread that come before the family's member of this rank.
    template <typename Visit>
    bool visitBefore(std::uint64_t rank, const Visit& visit) {
        for (; membersBefore_ <= rank && !blocks_.empty(); advance())
            if (!visit(placement_))
                return false;
        return true;
    }

private:
    void advance();
    void load();

    const Store& store_;
    std::span<const Block> blocks_;
    std::size_t index_ = 0;
    Placement placement_;
    std::uint64_t membersBefore_ = 0;
};

template <typename Visit>
bool Placements::Store::forEach(const Visit& visit, const Interval& interval) const {
    Cursor cursor(*this);
    std::uint64_t rank = membersBefore(interval.first);
    if (family_) {
        const std::uint64_t end =
            interval.end.empty() ? family_->size() : membersBefore(interval.end);
        const auto visitRun = [&](std::span<Square> queens, std::span<const Square> lastSquares) {
            for (const Square last : lastSquares) {
                queens.back() = last;
                if (rank == end || !cursor.visitBefore(rank, visit) || !visit(queens))
                    return false;
                ++rank;
            }
            return true;
        };
        family_->forEachRunFrom(interval.first, visitRun);
        if (rank != end)
            return false;
    }
    return cursor.visitBefore(rank, visit);
}

} // namespace gridwright::queens
