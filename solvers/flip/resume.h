#pragma once

#include <gridwright/flip.h>

#include <chrono>

namespace gridwright::flip {

/// A stopped search: its answer, its bound and what is left of its proof. The bytes are the same on
/// every machine, and carry a checksum that also covers the picture and the version of the search.
using Checkpoint = std::vector<std::uint8_t>;

/// What is known about a picture before a search starts. Each part may be left out.
struct Known {
    std::vector<Move> moves{}; ///< Ignored unless they make the picture.
    int lowerBound = 0;        ///< Taken as proved, unless a shorter answer turns up.
    Checkpoint checkpoint{};   ///< Ignored unless canResume().
};

struct Resumable {
    Result result;
    Checkpoint checkpoint; ///< Empty when the result is proved.
};

/// Takes checkpoints while the search runs, on the thread that called resume().
struct Saver {
    std::function<void(const Checkpoint&)> save{};
    std::chrono::duration<double> interval{30};
};

/// Like solve(), but goes on from what is known. No result has more moves or a lower bound.
Resumable resume(const Picture& picture, const Known& known, const Control& control = {},
                 const std::function<void(const Result&)>& onImproved = {},
                 const Saver& saver = {});

/// Whether the checkpoint is whole, and was made for this picture by this version of the search.
bool canResume(const Picture& picture, const Checkpoint& checkpoint);

} // namespace gridwright::flip
