#pragma once

// A task always meets the same pieces and the same finds in the same order. So an unfinished task
// is resumed by running it again, skipping the pieces before its bookmark and then the finds that
// were already counted, and nothing is lost or counted twice wherever it was stopped.

#include <algorithm>
#include <cstdint>
#include <vector>

namespace gridwright::queens {

/// A place within a task. All that comes before it has been recorded.
struct Bookmark {
    std::uint64_t task = 0;
    std::uint64_t piece = 0;
    std::uint64_t finds = 0; ///< Since the piece began.

    auto operator<=>(const Bookmark&) const = default;
};

/// Hands out a round's tasks in rising order, and knows which are done. It is not thread-safe.
class TaskQueue {
public:
    TaskQueue() = default;
    /// The tasks below `fresh` are done, except for these, which are in rising order.
    TaskQueue(std::uint64_t fresh, std::vector<Bookmark> unfinished)
        : fresh_(fresh), unfinished_(std::move(unfinished)) {}

    std::uint64_t fresh() const { return fresh_; }
    const std::vector<Bookmark>& unfinished() const { return unfinished_; }

    Bookmark take() {
        if (taken_ == unfinished_.size())
            unfinished_.push_back({fresh_++});
        return unfinished_[taken_++];
    }

    void advance(const Bookmark& bookmark) {
        Bookmark& held = *find(bookmark.task);
        held = std::max(held, bookmark);
    }

    void finish(std::uint64_t task) {
        unfinished_.erase(find(task));
        --taken_;
    }

private:
    std::vector<Bookmark>::iterator find(std::uint64_t task) {
        return std::ranges::lower_bound(unfinished_, task, {}, &Bookmark::task);
    }

    std::uint64_t fresh_ = 0;
    std::vector<Bookmark> unfinished_;
    std::size_t taken_ = 0; ///< So many of the unfinished tasks have a worker.
};

} // namespace gridwright::queens
