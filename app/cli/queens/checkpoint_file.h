#pragma once

#include "cli/frame/command.h"

#include <gridwright/resume.h>

namespace gridwright::cli {

/// The file of --checkpoint, which a queens search starts from and keeps up to date. Without that
/// option it does nothing.
class CheckpointFile {
public:
    /// A file that exists and is not this search's throws Failure, and is left as it is.
    CheckpointFile(Session& session, const queens::Puzzle& puzzle, queens::Goal goal,
                   std::optional<queens::Shard> shard);

    /// For the one search, which must end before this object does.
    queens::Resume resume();
    /// Says what the result owes to the file, and after a stop how to go on.
    void report(const queens::Result& result) const;

private:
    void save(const Checkpoint& checkpoint);

    Console& console_;
    Path path_;
    Checkpoint found_;
    bool wasFound_ = false;
    int claimedBound_ = 0;
    bool lastSaveFailed_ = false;
};

} // namespace gridwright::cli
