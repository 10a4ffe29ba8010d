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
        return Message::tr("the checkpoint is from a version that divides the work differently");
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
        throw formats::FileError(describeFault(CheckpointFault::NotACheckpoint));
    formats::InputFile file(path);
    return file.take(std::min(file.size(), mostCheckpointBytes)).toStdString();
}

} // namespace

CheckpointFile::CheckpointFile(Session& session, const queens::Puzzle& puzzle, queens::Goal goal,
                               std::optional<queens::Shard> shard)
    : console_(session.console), path_(session.arguments.path("checkpoint")) {
    if (!session.arguments.has("checkpoint"))
        return;
    if (path_.empty() || path_ == "-")
        Arguments::refuse("checkpoint", formats::textOf(path_), Message::tr("the name of a file"));
    try {
        found_ = readCheckpoint(path_);
        if (const auto fault = queens::faultOf(found_, puzzle, goal, shard);
            fault && !found_.empty())
            throw formats::FileError(describeFault(*fault));
        wasFound_ = !found_.empty();
        claimedBound_ = queens::headwayOf(found_, puzzle, goal).value_or(Headway()).lowerBound;
        // A file that cannot be written should be known now, not after the first half minute.
        const formats::AtomicFile trial(path_);
    } catch (const formats::FileError& error) {
        throw Failure(error.describe(formats::printable(path_)));
    }
}

queens::Resume CheckpointFile::resume() {
    if (path_.empty())
        return {};
    return {.checkpoint = std::move(found_),
            .onCheckpoint = [this](const Checkpoint& checkpoint) { save(checkpoint); }};
}

// A full disk is no reason to end a search that may still finish.
void CheckpointFile::save(const Checkpoint& checkpoint) {
    try {
        formats::saveBytes(path_, QByteArrayView(checkpoint.data(), std::ssize(checkpoint)));
        lastSaveFailed_ = false;
    } catch (const formats::FileError& error) {
        if (!std::exchange(lastSaveFailed_, true))
            console_.say(error.describe(formats::printable(path_)));
    }
}

void CheckpointFile::report(const queens::Result& result) const {
    const QString name = formats::printable(path_);
    if (!result.best.empty() && std::ssize(result.best) < claimedBound_)
        console_.say(
            Message::tr("%1 was wrong that %n queen(s) are needed, so the search started again",
                        nullptr, claimedBound_)
                .arg(name));
    else if (wasFound_ && result.outcome != Outcome::Stopped)
        console_.say(Message::tr("the result rests on the work recorded in %1").arg(name));
    if (path_.empty() || result.outcome != Outcome::Stopped)
        return;
    console_.say(lastSaveFailed_
                     ? Message::tr("%1 lacks the latest work, as it could not be written").arg(name)
                     : Message::tr("the same command goes on from %1").arg(name));
}

} // namespace gridwright::cli
