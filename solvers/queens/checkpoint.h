#pragma once

#include "queens/block.h"
#include "queens/counts.h"
#include "queens/task_queue.h"

#include <gridwright/resume.h>

#include <variant>

namespace gridwright::queens {

/// All that two searches must share for one to go on from the other.
struct Question {
    const Puzzle& puzzle;
    Goal goal;
    std::optional<Shard> shard{};
};

/// How far a round has come.
struct RoundState {
    static constexpr std::uint64_t noTask = std::numeric_limits<std::uint64_t>::max();

    int queens = 0; ///< The pinned ones included. 0 before the first round.
    bool finished = false;
    TaskQueue tasks{};
    Counts counts{};
    std::uint64_t firstFindTask = noTask;
    Placement firstFind{};
    double fraction = 0;
    std::chrono::milliseconds spent{0};
};

/// What a checkpoint holds.
struct SavedSearch {
    int lowerBound = 0;
    Placement best{};
    RoundState round{};
    /// The placements that the round has recorded, end to end. If there is a `listEnd`, only those
    /// that come before it.
    std::vector<Cell> list{};
    Placement listEnd{};
    bool lostItsRound = false; ///< To a change of version.
};

Checkpoint encode(const Question& question, const SavedSearch& search);
std::variant<SavedSearch, CheckpointFault> decode(const Question& question,
                                                  const Checkpoint& checkpoint);

} // namespace gridwright::queens
