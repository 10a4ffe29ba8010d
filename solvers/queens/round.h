#pragma once

#include "queens/filter.h"
#include "queens/search_state.h"

#include <functional>
#include <mutex>

namespace gridwright::queens {

/// ByCycle is ByLines with another way to choose the empty columns of a pattern that slides.
enum class Method { ByLines, ByCycle, BySquares, ByFrames };

/// What a round is to find.
struct Assignment {
    int freeQueens = 0; ///< With a filter, the pinned ones too.
    Goal goal = Goal::List;
    Method method = Method::ByLines;
    const Filter* filter = nullptr; ///< If there is one, its plain board is searched.
    bool unique = false;
    bool skipFamily = false; ///< Leave out the placements that occupy every row.
    /// Keep to empty rows and empty columns that each read the same from both ends.
    bool onlyMirrored = false;
    int shardIndex = 0;
    int shardCount = 1;
    /// A worker gives up after so much work, in the units of Worker::spend().
    std::int64_t mostWork = std::numeric_limits<std::int64_t>::max();
};

/// One search, on every thread, for the placements with a given number of queens.
class Round {
public:
    /// One thread at a time calls `sideWork`, every so often.
    Round(const Problem& problem, const SymmetryGroup& group, const Assignment& assignment,
          Monitor& monitor, SearchState& state, std::function<void()> sideWork);

    /// Does the tasks that are left, unless it is stopped.
    void run();

private:
    friend class Worker;

    const Problem& problem_;
    const SymmetryGroup& group_;
    const Assignment assignment_;
    const Problem& searched_;
    const SymmetryGroup& searchedGroup_;
    Monitor& monitor_;
    SearchState& state_;
    const std::function<void()> sideWork_;
    std::mutex sideWorkMutex_;
};

/// One thread's link to its round. Every thread walks the top of the search tree in the same
/// order, and goes down only into the tasks that it claims.
class Worker {
public:
    explicit Worker(Round& round);

    const Problem& problem() const { return round_.searched_; }
    /// The problem as it was before a filter made it plain.
    const Problem& unfiltered() const { return round_.problem_; }
    const Assignment& assignment() const { return round_.assignment_; }

    /// Whether the next task is this worker's to do.
    bool claim();
    /// Whether the next piece of this task is still to do. A long task is cut into pieces so that
    /// a checkpoint can point inside it. Skipping one must not change what comes after.
    bool enterPiece() {
        if (halted_)
            return false;
        here_ = {here_.task, here_.piece + 1, 0};
        return here_.piece >= ticket_.piece;
    }
    void setFraction(double fraction) { fraction_ = fraction; }

    /// Accounts for some work, in units of roughly a tenth of a microsecond, and says whether to
    /// carry on.
    bool spend(int work = 1) {
        untilPoll_ -= work;
        if (untilPoll_ < 0)
            poll();
        return !halted_;
    }
    bool halted() const { return halted_; }

    /// Takes a placement. The search finds its images under `subgroup` too, and no others.
    void found(std::span<const Square> freeQueens, SymmetrySet subgroup);
    /// Takes whole classes of the unfiltered problem that were only counted, and perhaps a member.
    void foundMany(const Counts& counts, std::span<const Square> freeQueens);
    void flush();

private:
    void poll();
    int takeImages(SymmetrySet wanted);

    Round& round_;
    bool halted_ = false;
    int untilPoll_ = 0;
    std::int64_t workDone_ = 0;
    double fraction_ = 0;
    std::uint64_t tasksSeen_ = 0;
    Bookmark ticket_; ///< The task that this worker holds, and where to take it up.
    Bookmark here_;

    Counts counts_;
    Block kept_;
    Placement placement_;
    std::vector<Placement> images_;
    Placement scratch_;
    std::vector<Cell> cells_;
};

} // namespace gridwright::queens
