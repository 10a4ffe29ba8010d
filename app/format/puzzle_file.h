#pragma once

#include <gridwright/flip.h>
#include <gridwright/queens.h>
#include <gridwright/turrets.h>

#include <QString>

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

/// What a file can hold. In each sheet, `played` is the player's own steps, oldest first.
namespace gridwright::format {

struct FlipSheet {
    flip::Picture picture;
    std::vector<flip::Move> played{};

    bool operator==(const FlipSheet&) const = default;
};

struct TurretsSheet {
    std::vector<turrets::Panel> panels; ///< Never empty.
    int current = 0;
    std::vector<Square> played{}; ///< On the current panel: one at most in each empty row.

    bool operator==(const TurretsSheet&) const = default;
};

struct QueensSheet {
    queens::Puzzle puzzle;
    std::vector<Square> played{}; ///< Distinct, and neither pinned nor forbidden.

    bool operator==(const QueensSheet&) const = default;
};

/// Kind and Answer list the puzzles in this same order.
using Sheet = std::variant<FlipSheet, TurretsSheet, QueensSheet>;

enum class Kind { Flip, Turrets, Queens };

inline Kind kindOf(const Sheet& sheet) {
    return static_cast<Kind>(sheet.index());
}

/// Reading checks that an answer is valid. What is `claimed` is only the file's word.
struct FlipAnswer {
    std::vector<flip::Move> moves;
    int claimedLowerBound = 0;

    bool operator==(const FlipAnswer&) const = default;
};

struct TurretsAnswer {
    std::vector<turrets::Panel> images; ///< The eight of the current panel, or of a completion.

    bool operator==(const TurretsAnswer&) const = default;
};

struct QueensAnswer {
    std::vector<queens::Placement> placements; ///< In order; from 1 to maxSavedPlacements.
    int shown = 0;                             ///< The one that playback is on.
    int claimedLowerBound = 0;
    std::optional<std::uint64_t> claimedCount{}; ///< The length of the whole list, if proved.

    bool operator==(const QueensAnswer&) const = default;
};

inline constexpr int maxSavedPlacements = 5000;

using Answer = std::variant<FlipAnswer, TurretsAnswer, QueensAnswer>;

enum class Mode { Edit, Play };

struct PuzzleFile {
    Sheet sheet;
    std::optional<Answer> answer{};
    double position = 0; ///< Playback, in steps from the start of the answer.
    Mode mode = Mode::Edit;
    QString puzzleId{}; ///< Set if the puzzle is a generated one.

    bool operator==(const PuzzleFile&) const = default;
};

} // namespace gridwright::format
