#pragma once

#include "formats/puzzle_file.h"
#include "ui/look/names.h"

/// The puzzles that this user has solved, kept with the settings.
namespace gridwright::ui::record {

struct Line {
    Kind kind{};
    int size = 0;
    Level level = Level::Easy;
    int solved = 0;
    std::optional<int> bestSeconds{}; ///< Of those solved without help.
};

/// Counts a reasoned puzzle, once. Returns whether its time beats an earlier best.
bool addWin(const PuzzleId& id, const formats::Effort& effort);
bool hasSolved(const PuzzleId& id);
/// By game, size and level, for those with a win.
std::vector<Line> lines();
void clear();

/// As in "4:07" or "1:02:33".
QString timeText(int seconds);

} // namespace gridwright::ui::record
