#pragma once

#include "flip/branching.h"

#include <gridwright/resume.h>

namespace gridwright::flip {

/// What a Checkpoint holds.
struct Snapshot {
    Moves best{};
    int lowerBound = 0;
    /// Seeds the annealers, so that a continued search does not repeat their runs.
    std::uint32_t rounds = 0;
    /// If an answer of `lowerBound` moves exists, one of these has one.
    std::vector<Branch> pending{Branch{}};
};

Checkpoint checkpointOf(const Picture& picture, const Snapshot& snapshot);
/// Nothing if the checkpoint is damaged, or belongs to another picture or version.
std::optional<Snapshot> snapshotOf(const Picture& picture, const Checkpoint& checkpoint);

} // namespace gridwright::flip
