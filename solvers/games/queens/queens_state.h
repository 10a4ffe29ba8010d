#pragma once

#include <gridwright/queens.h>

#include <string>

namespace gridwright::games {

/// A board, and the player's work on it, oldest first.
struct QueensState {
    queens::Puzzle puzzle;
    std::vector<Square> played{}; ///< Distinct, and neither pinned nor forbidden.
    std::vector<Square> marks{};  ///< Crossed out in pencil. Likewise, and not played.

    bool operator==(const QueensState&) const = default;
};

inline constexpr int maxSavedPlacements = 5000;
inline constexpr std::size_t maxSavedCheckpointBytes = 2 << 20;

/// An answer as a file keeps it. Reading checks the placements; what is claimed is the file's word.
struct SavedPlacements {
    std::vector<queens::Placement> placements; ///< In order; from 1 to maxSavedPlacements.
    int shown = 0;                             ///< The one that playback is on.
    int claimedLowerBound = 0;
    std::optional<std::uint64_t> claimedCount{}; ///< The length of the whole list, if proved.
    std::string checkpoint{};                    ///< Where a stopped search goes on from.

    bool operator==(const SavedPlacements&) const = default;
};

} // namespace gridwright::games
