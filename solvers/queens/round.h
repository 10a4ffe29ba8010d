#pragma once

#include "queens/ledger.h"

#include <atomic>
#include <functional>
#include <limits>
#include <mutex>

namespace gridwright::queens {

enum class Method { ByLines, BySquares };

/// What a round is to find.
struct Assignment {
    int freeQueens = 0;
    Goal goal = Goal::List;
    Method method = Method::ByLines;
    bool unique = false;
    bool skipFamily = false; ///< Leave out the placements that occupy every row.
    int shardIndex = 0;
    int shardCount = 1;
};

/// One search, on every thread, for the placements with a given number of queens.
class Round {
public:
    /// The first thread calls `sideWork` every so often.
    Round(const Problem& problem, const SymmetryGroup& group, const Assignment& assignment,
          Watch& watch, Ledger& ledger, std::function<void()> sideWork);

    /// The placement that a single thread would find first, or an empty one if there is none.
    Placement run();

private:
    friend class Worker;

    void noteFind(std::uint64_t task, const Placement& placement);

    const Problem& problem_;
    const SymmetryGroup& group_;
    const Assignment assignment_;
    Watch& watch_;
    Ledger& ledger_;
    const std::function<void()> sideWork_;

    std::atomic<std::uint64_t> nextTask_ = 0;
    std::atomic<std::uint64_t> firstFindTask_ = std::numeric_limits<std::uint64_t>::max();
    std::mutex firstFindMutex_;
    Placement firstFind_;
};

/// One thread's link to its round. Every thread walks the top of the search tree in the same
/// order, and goes down only into the tasks that it claims.
class Worker {
public:
    Worker(Round& round, int number);

    const Problem& problem() const { return round_.problem_; }
    const Assignment& assignment() const { return round_.assignment_; }

    /// Whether the next task is this worker's to do.
    bool claim();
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
    void flush();

private:
    void poll();
    void keepClass();

    Round& round_;
    int number_;
    bool halted_ = false;
    int untilPoll_ = 0;
    double fraction_ = 0;
    std::uint64_t tasksSeen_ = 0;
    std::uint64_t ticket_;
    std::uint64_t task_ = 0;

    Counts counts_;
    Block kept_;
    Placement placement_;
    std::vector<Placement> images_;
    Placement scratch_;
    std::vector<Cell> cells_;
};

} // namespace gridwright::queens
