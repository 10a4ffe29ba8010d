#include "cli/queens/checkpoint_file.h"

#include "formats/atomic_file.h"
#include "formats/file_name.h"
#include "formats/input_file.h"

namespace gridwright::cli {

namespace {

/// Well above the 100 MB of placements that a search holds.
constexpr qint64 mostCheckpointBytes = qint64{256} << 20;

QString describeFault(CheckpointFault fault) {
    switch (fault) {
    case CheckpointFault::NotACheckpoint:
        return Message::tr("this is not a checkpoint of a queens search: name another file");
    case CheckpointFault::Damaged:
        return Message::tr("the checkpoint is damaged: remove it to start again");
    case CheckpointFault::OtherVersion:
        return Message::tr("the checkpoint is from a later version of Gridwright");
    case CheckpointFault::OtherPuzzle:
        return Message::tr("the checkpoint is from another search: the board, --pin, --forbid, "
                           "--independent or --unique differs");
    case CheckpointFault::OtherGoal:
        return Message::tr("the checkpoint is from another search: --one or --count differs");
    case CheckpointFault::OtherShard:
        return Message::tr("the checkpoint is from another search: --queens or --shard differs");
    }
    return {};
}

/// Empty if there is no such file yet.
Checkpoint readCheckpoint(const Path& path) {
    if (!formats::fileExists(path))
        return {};
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored))
        throw formats::FileError(Message::tr("this is not a checkpoint: name another file"));
    formats::InputFile file(path);
    return file.take(std::min(file.size(), mostCheckpointBytes)).toStdString();
}

} // namespace

CheckpointFile::CheckpointFile(Session& session, const std::function<void(Checkpoint)>& take)
    : console_(session.console), path_(session.arguments.path("checkpoint")) {
    if (!session.arguments.has("checkpoint"))
        return;
    if (path_.empty() || path_ == "-")
        Arguments::refuse("checkpoint", formats::textOf(path_), Message::tr("the name of a file"));
    try {
        Checkpoint found = readCheckpoint(path_);
        wasFound_ = !found.empty();
        if (wasFound_)
            take(std::move(found));
        // A file that cannot be written should be known now, not after the first half minute.
        const formats::AtomicFile trial(path_);
    } catch (const formats::FileError& error) {
        throw Failure(error.describe(name()));
    }
}

QString CheckpointFile::name() const {
    return formats::printable(path_);
}

// A full disk is no reason to end a search that may still finish.
void CheckpointFile::save(QByteArrayView checkpoint) {
    try {
        formats::saveBytes(path_, checkpoint);
        lastSaveFailed_ = false;
    } catch (const formats::FileError& error) {
        if (!std::exchange(lastSaveFailed_, true))
            console_.say(error.describe(name()));
    }
}

void CheckpointFile::report(Outcome outcome) const {
    if (wasFound_ && outcome != Outcome::Stopped)
        console_.say(Message::tr("the result rests on the work recorded in %1").arg(name()));
    if (!isWanted() || outcome != Outcome::Stopped)
        return;
    console_.say((lastSaveFailed_
                      ? Message::tr("%1 lacks the latest work, as it could not be written")
                      : Message::tr("the same command goes on from %1"))
                     .arg(name()));
}

SearchCheckpoint::SearchCheckpoint(Session& session, const queens::Puzzle& puzzle,
                                   queens::Goal goal, std::optional<queens::Shard> shard)
    : console_(session.console), file_(session, [&](Checkpoint found) {
          if (const auto fault = queens::faultOf(found, puzzle, goal, shard))
              throw formats::FileError(describeFault(*fault));
          headway_ = *queens::headwayOf(found, puzzle, goal, shard);
          found_ = std::move(found);
      }) {
    if (headway_.startsRoundAgain)
        console_.say(Message::tr("%1 is from an earlier version: its answer and its bound are "
                                 "kept, and the round that it was in starts again")
                         .arg(file_.name()));
}

queens::Resume SearchCheckpoint::resume() {
    if (!file_.isWanted())
        return {};
    return {.checkpoint = std::move(found_), .onCheckpoint = [this](const Checkpoint& checkpoint) {
                file_.save({checkpoint.data(), std::ssize(checkpoint)});
            }};
}

void SearchCheckpoint::report(const queens::Result& result) {
    if (!result.best.empty() && std::ssize(result.best) < headway_.lowerBound) {
        console_.say(
            Message::tr("%1 was wrong that %n queen(s) are needed, so the search started again",
                        nullptr, headway_.lowerBound)
                .arg(file_.name()));
        file_.disown();
    }
    file_.report(result.outcome);
}

} // namespace gridwright::cli
