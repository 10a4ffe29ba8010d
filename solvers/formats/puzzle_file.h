#pragma once

#include "games/games.h"

namespace gridwright::formats {

// Every reader and writer speaks in the games' types.
using namespace games;

enum class Mode { Edit, Play };

/// What a game has cost its player so far.
struct Effort {
    int seconds = 0;
    int hints = 0;
    bool sawSolution = false;

    bool operator==(const Effort&) const = default;
};

/// What a file can hold.
struct PuzzleFile {
    AnyState state;
    std::optional<Saved> answer{};
    double position = 0; ///< Playback, in steps. docs/formats.md says from where.
    Mode mode = Mode::Edit;
    QString puzzleId{}; ///< Set if the puzzle is a generated one.
    Effort effort{};
    Jottings jottings{};

    bool operator==(const PuzzleFile&) const = default;
};

} // namespace gridwright::formats
