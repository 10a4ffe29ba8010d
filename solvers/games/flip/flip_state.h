#pragma once

#include <gridwright/flip.h>

#include <string>

namespace gridwright::games {

/// A picture, and the player's work on it, oldest first.
struct FlipState {
    flip::Picture picture;
    std::vector<flip::Move> played{};
    std::vector<flip::Move> marks{}; ///< Squares pencilled in, and not inverted. Distinct.

    bool operator==(const FlipState&) const = default;
};

/// An answer as a file keeps it. Reading checks the moves; what is claimed is the file's word.
struct SavedMoves {
    std::vector<flip::Move> moves;
    int claimedLowerBound = 0;
    std::string checkpoint{}; ///< Where a stopped search goes on from.

    bool operator==(const SavedMoves&) const = default;
};

} // namespace gridwright::games
