#pragma once

#include "cli/frame/command.h"

#include <gridwright/resume.h>

namespace gridwright::cli {

/// The file of --checkpoint, which a command starts from and keeps up to date. Without that option
/// it does nothing.
class CheckpointFile {
public:
    /// `take` gets what the file holds, if anything. It throws FileError if that is not the
    /// command's own, and the file is then left as it is.
    CheckpointFile(Session& session, const std::function<void(Checkpoint)>& take);

    bool isWanted() const { return !path_.empty(); }
    QString name() const;
    void save(QByteArrayView checkpoint);
    /// Says what the outcome owes to the file, and after a stop how to go on.
    void report(Outcome outcome) const;
    /// For when the search found it to be wrong.
    void disown() { wasFound_ = false; }

private:
    Console& console_;
    Path path_;
    bool wasFound_ = false;
    bool lastSaveFailed_ = false;
};

/// That file, for the search of one board.
class SearchCheckpoint {
public:
    SearchCheckpoint(Session& session, const queens::Puzzle& puzzle, queens::Goal goal,
                     std::optional<queens::Shard> shard);

    /// For the one search, which must end before this object does.
    queens::Resume resume();
    void report(const queens::Result& result);

private:
    Console& console_;
    Checkpoint found_;
    Headway headway_;
    CheckpointFile file_;
};

} // namespace gridwright::cli
