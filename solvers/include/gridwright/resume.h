#pragma once

#include <gridwright/flip.h>
#include <gridwright/queens.h>

#include <limits>
#include <string>

/// Stop a search for Flip or Queens, and go on with it later, on any machine.
namespace gridwright {

/// Bytes that say how far a search has come. They do not depend on the machine or the threads.
using Checkpoint = std::string;

enum class CheckpointFault {
    NotACheckpoint,
    Damaged,
    OtherVersion, ///< A later one.
    OtherPuzzle,  ///< The board or the constraints differ.
    OtherGoal,
    OtherShard, ///< The part or its number of queens differs, or only one search has a part.
};

/// How far a checkpoint says that its search has come. The greater of two is further on.
struct Headway {
    int lowerBound = 0;
    bool isRoundOver = false;
    std::uint64_t found = 0; ///< Answers counted in this round.
    std::uint64_t work = 0;  ///< In units of the search's own.
    /// An earlier version divided the round's work differently, so that part is lost.
    bool startsRoundAgain = false;

    auto operator<=>(const Headway&) const = default;
};

/// What a search starts from, and what it hands out for the next one. Every member may be left
/// out. The result is never poorer than what was given. A search throws std::invalid_argument if
/// `best` is no answer, or if the checkpoint has a fault. It takes a checkpoint's word for what is
/// ruled out, unless it meets an answer that contradicts it, and then starts again.
template <typename Answer>
struct BasicResume {
    Answer best{};
    int lowerBound = 0; ///< Taken as proved.
    Checkpoint checkpoint{};

    /// Called after each interval, and when the search is stopped. The latest is the one to keep.
    /// Like Control's callbacks, it comes from any thread, one call at a time.
    std::function<void(const Checkpoint&)> onCheckpoint{};
    Deadline::Seconds interval{20};
    /// To stay within this, a checkpoint keeps only the start of a list. If it is still too long,
    /// it is not handed out.
    std::size_t maxCheckpointBytes = std::numeric_limits<std::size_t>::max();
    /// Called whenever Control::onProgress is, or would be, with a guess at the time that the
    /// current round still needs, if there is enough to go by.
    std::function<void(const Progress&, std::optional<Deadline::Seconds> timeLeft)> onProgress{};
};

/// FNV-1a, which guards checkpoints and the parts of a search against damage.
struct Checksum {
    std::uint64_t value = 0xCBF29CE484222325;

    void add(std::uint64_t number) { value = (value ^ number) * 0x100000001B3; }
};

namespace flip {

using Resume = BasicResume<std::vector<Move>>;

/// As solve(), from where an earlier search stopped.
Result resume(const Resume& from, const Picture& picture, const Control& control = {},
              const std::function<void(const Result&)>& onImproved = {});

/// Why a search could not go on from this checkpoint, or nothing if it can. One checksum covers
/// the picture and the version too, so every fault is Damaged.
std::optional<CheckpointFault> faultOf(const Checkpoint& checkpoint, const Picture& picture);
/// Nothing if it has a fault.
std::optional<Headway> headwayOf(const Checkpoint& checkpoint, const Picture& picture);

} // namespace flip

namespace queens {

/// Checkpoints and shards name their work by its number, so only shards of one version go together.
/// An earlier version's checkpoint keeps its placement and its bound, and its round if it can.
inline constexpr int searchVersion = 4;

/// `best` may not have fewer queens than `lowerBound`, and a shard takes no notice of either. A
/// checkpoint takes a few hundred bytes, and for a list two more for each queen so far, up to
/// 100 MB. One is also handed out at the start and at the end.
using Resume = BasicResume<Placement>;

/// As solve(), from where an earlier search stopped.
Result resume(const Resume& from, const Puzzle& puzzle, Goal goal = Goal::List,
              const Control& control = {},
              const std::function<void(const Result&)>& onImproved = {});

/// As list(), or with a shard as listShard(). The list is visited from its start.
Result resumeList(const Resume& from, const Puzzle& puzzle, std::optional<Shard> shard,
                  const Control& control, const Visitor& visit);

/// Why a search could not go on from this checkpoint, or nothing if it can. The goal of
/// resumeList() is List, or Count with an empty visitor.
std::optional<CheckpointFault> faultOf(const Checkpoint& checkpoint, const Puzzle& puzzle,
                                       Goal goal, std::optional<Shard> shard = {});
/// Nothing if it has a fault.
std::optional<Headway> headwayOf(const Checkpoint& checkpoint, const Puzzle& puzzle, Goal goal,
                                 std::optional<Shard> shard = {});

/// Turns a checkpoint of the puzzle's board without its pins and forbidden squares into one of the
/// puzzle, with no search. Both are for Goal::List. Empty if it has a fault.
Checkpoint narrowed(const Checkpoint& ofPlainBoard, const Puzzle& puzzle);

} // namespace queens

} // namespace gridwright
