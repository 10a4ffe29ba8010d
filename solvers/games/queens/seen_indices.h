#pragma once

#include <QtGlobal>

#include <algorithm>
#include <cstdint>
#include <map>

namespace gridwright::games {

/// Which places of a list an output has given, as runs, so a right output takes one entry. To
/// bound its memory, it forgets the end of the list when there are too many runs.
class SeenIndices {
public:
    struct Run {
        std::uint64_t end = 0;
        qint64 line = 0; ///< Where the output gave its first.
    };

    explicit SeenIndices(std::uint64_t limit = 0, std::size_t maxRuns = 100'000)
        : limit_(limit), maxRuns_(maxRuns) {}

    /// Nothing is known of this index or any after it.
    std::uint64_t limit() const { return limit_; }
    /// By their first index.
    const std::map<std::uint64_t, Run>& runs() const { return runs_; }

    /// Returns false if the index is known to have been added before.
    bool add(std::uint64_t index, qint64 line) {
        if (index >= limit_)
            return true;
        const auto after = runs_.upper_bound(index);
        if (after != runs_.begin() && std::prev(after)->second.end >= index) {
            Run& run = std::prev(after)->second;
            const bool isNew = run.end == index;
            run.end = std::max(run.end, index + 1);
            return isNew;
        }
        runs_.emplace_hint(after, index, Run{index + 1, line});
        if (runs_.size() > maxRuns_)
            limit_ = runs_.extract(std::prev(runs_.end())).key();
        return true;
    }

private:
    std::map<std::uint64_t, Run> runs_;
    std::uint64_t limit_;
    std::size_t maxRuns_;
};

} // namespace gridwright::games
