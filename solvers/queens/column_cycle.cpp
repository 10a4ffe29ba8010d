// Walk round the n columns with a stride that visits each once. If b of them are empty, the cycle
// lemma gives an empty one from which the j-th further one comes within j n / b steps, for every j.
// So each column has only a few places to try, where a search from the edges may skip k. Patterns
// slide, so the walk starts at 0, and a step lands on c or c - n, as the edge is not yet known.
//
// The matching gives up soonest on columns that share few diagonals, and two columns share some for
// each two empty rows that are as far apart. The stride is chosen to avoid those distances.

#include "queens/column_cycle.h"

#include "common/accelerated.h"

#include <numeric>

namespace gridwright::queens {

namespace {

constexpr std::size_t parentsInBatch = 256;

Mask pushedLeft(Mask columns) {
    return columns >> std::countr_zero(columns);
}

} // namespace

ColumnCycle::ColumnCycle(Worker& worker, OnPattern onPattern)
    : worker_(worker), onPattern_(std::move(onPattern)), side_(worker.problem().size.columns),
      queens_(worker.assignment().freeQueens), levels_(side_ - queens_) {
    for (int stride = 1; 2 * stride <= side_; ++stride)
        if (std::gcd(stride, side_) == 1)
            strides_.push_back(stride);
}

void ColumnCycle::run(Mask emptyRows) {
    peeling_.setEmptyRows(emptyRows);
    emptyRowCount_ = std::popcount(emptyRows);
    const int stride = accelerated([&] { return strideFor(emptyRows); });
    for (int step = 1; step < side_; ++step) {
        const int column = columnAt_[step - 1] + stride;
        columnAt_[step] = column < side_ ? column : column - side_;
    }
    extend(1, std::array{Node{bit(maxSide), 0}});
}

int ColumnCycle::strideFor(Mask emptyRows) const {
    // Two columns that are c apart on the cycle are either c or n - c apart on the board.
    std::array<int, maxSide> shared{};
    const auto pairsAt = [&](int distance) {
        return std::popcount(emptyRows & emptyRows >> distance);
    };
    for (int apart = 1; apart < side_; ++apart)
        shared[apart] = (side_ - apart) * pairsAt(apart) + apart * pairsAt(side_ - apart);
    // The matching seldom lets the walk go further.
    const int steps = std::min(side_, 6 * queens_ / emptyRowCount_ + 1);
    return std::ranges::min(strides_, {}, [&](int stride) {
        int sum = 0;
        for (int step = 1, apart = stride; step < steps; ++step) {
            sum += (steps - step) * shared[apart];
            apart += apart + stride < side_ ? stride : stride - side_;
        }
        return sum;
    });
}

void ColumnCycle::extend(int chosen, std::span<const Node> parents) {
    if (chosen == side_ - queens_) {
        for (const Node& node : parents)
            onPattern_(pushedLeft(node.columns));
        return;
    }
    while (!parents.empty() && !worker_.halted()) {
        const std::span batch = parents.first(std::min(parents.size(), parentsInBatch));
        parents = parents.subspan(batch.size());
        const std::size_t kept = accelerated([&] {
            const std::size_t count = listChildren(chosen, batch);
            worker_.spend(1 + static_cast<int>(count) / 8);
            const bool areTooFewToRefute = (chosen + 1) * emptyRowCount_ < 2 * queens_;
            return areTooFewToRefute ? count : keepHopeful(chosen, count);
        });
        extend(chosen + 1, std::span(levels_[chosen]).first(kept));
    }
}

/// Puts them in the next level, and says how many there are.
std::size_t ColumnCycle::listChildren(int chosen, std::span<const Node> parents) {
    const int lastStep = chosen * side_ / (side_ - queens_);
    std::vector<Node>& level = levels_[chosen];
    level.resize(std::max(level.size(),
                          2 * parents.size() * (lastStep - parents.front().step) + Peeling::width));
    Node* out = level.data();
    const Mask tooWide = bit(side_);
    for (int step = parents.front().step + 1; step <= lastStep; ++step) {
        // The walk could as well start from a column that comes just in time. Of all such starts,
        // only the leftmost counts.
        const bool couldStart = step * (side_ - queens_) == chosen * side_;
        const Mask right = bit(maxSide + columnAt_[step]);
        for (auto parent = parents.begin(); parent != parents.end() && parent->step < step;
             ++parent) {
            const Mask columns = parent->columns;
            *out = {columns | right, step};
            out += pushedLeft(columns | right) < tooWide ? 1 : 0;
            *out = {columns | right >> side_, step};
            out += pushedLeft(columns | right >> side_) < (couldStart ? 0 : tooWide) ? 1 : 0;
        }
    }
    return out - level.data();
}

/// Moves to the front those of that level's first `count` that the matching allows.
std::size_t ColumnCycle::keepHopeful(int chosen, std::size_t count) {
    const std::span nodes(levels_[chosen]);
    std::size_t kept = 0;
    for (std::size_t first = 0; first < count; first += Peeling::width) {
        Peeling::Lanes patterns;
        for (std::size_t lane = 0; lane < Peeling::width; ++lane)
            patterns[lane] = pushedLeft(nodes[first + lane].columns | bit(maxSide));
        const auto needed = peeling_.queensNeeded(patterns);
        for (std::size_t lane = 0; lane < Peeling::width; ++lane) {
            nodes[kept] = nodes[first + lane];
            kept += needed[lane] <= queens_ && first + lane < count ? 1 : 0;
        }
    }
    return kept;
}

} // namespace gridwright::queens
