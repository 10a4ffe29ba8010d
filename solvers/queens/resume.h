#pragma once

#include <gridwright/queens.h>

#include <chrono>
#include <limits>
#include <string>

/// The searches of gridwright/queens.h, for callers that pause them and go on later.
namespace gridwright::queens {

/// Rises with any change to the order or the cutting of the work, since checkpoints and shards
/// name their work by its number.
inline constexpr int searchVersion = 2;

/// Bytes that say how far a search has come. They do not depend on the machine or the threads.
using Checkpoint = std::string;

enum class CheckpointFault {
    NotACheckpoint,
    Damaged,
    OtherVersion,
    OtherPuzzle, ///< The board or the constraints differ.
    OtherGoal,
    OtherShard, ///< The part or its number of queens differs, or only one search has a part.
};

/// Why a search could not go on from this checkpoint, or nothing if it can. The goal of list() and
/// listShard() is List, or Count with an empty visitor.
std::optional<CheckpointFault> faultOf(const Checkpoint& checkpoint, const Puzzle& puzzle,
                                       Goal goal, std::optional<Shard> shard = {});

/// What a search is doing now.
struct Activity {
    enum class Kind {
        RulingOut, ///< No placement of this many queens is known.
        Listing,   ///< One is known, and the search is after the others.
    };

    Kind kind = Kind::RulingOut;
    int queens = 0;
    /// A guess for this number of queens alone, once there is enough to go by.
    std::optional<std::chrono::duration<double>> timeLeft{};
};

/// What a search starts from, and what it hands out for the next one. Its result is never poorer
/// than what it was given. It throws std::invalid_argument if `best` does not satisfy the puzzle or
/// has fewer queens than `lowerBound`, or if the checkpoint has a fault.
struct Resume {
    Placement best{};        ///< May be empty. A shard takes no notice of it.
    int lowerBound = 0;      ///< Taken as proved. Likewise.
    Checkpoint checkpoint{}; ///< May be empty.

    /// Called at the start, after each interval, and when the search is stopped or done. The latest
    /// is the one to keep. Like Control's callbacks, it comes from any thread, one call at a time.
    std::function<void(const Checkpoint&)> onCheckpoint{};
    std::chrono::duration<double> interval{20};
    /// A checkpoint takes a few hundred bytes, and for Goal::List two more for each queen of the
    /// list so far, which is at most 100 MB. Once it outgrows this, no more are handed out.
    std::size_t maxCheckpointBytes = std::numeric_limits<std::size_t>::max();

    /// Called whenever Control::onProgress is, or would be.
    std::function<void(const Progress&, const Activity&)> onActivity{};
};

Result solve(const Puzzle& puzzle, Goal goal, const Control& control,
             const std::function<void(const Result&)>& onImproved, const Resume& resume);
/// A resumed list is visited from its start.
Result list(const Puzzle& puzzle, const Control& control, const Visitor& visit,
            const Resume& resume);
Result listShard(const Puzzle& puzzle, Shard shard, const Control& control, const Visitor& visit,
                 const Resume& resume);

} // namespace gridwright::queens
