#pragma once

#include "ui/shelf/shelf.h"

/// The puzzles that this user has solved. A win outlasts its entry.
namespace gridwright::ui::record {

struct Line {
    PuzzleId series; ///< Its seed is 0.
    int solved = 0;
    std::optional<int> bestSeconds{}; ///< Of those solved without help.
};

/// Counts a reasoned puzzle, once. Returns whether its time beats an earlier best.
bool addWin(Shelf& shelf, const PuzzleId& id, const formats::Effort& effort);
/// Wins of which only the sums and some IDs are known. The same ones count once.
void addSums(Shelf& shelf, const std::vector<Line>& sums, const QStringList& ids);
/// By game, size and level, for those with a win.
std::vector<Line> lines(Shelf& shelf);
void clear(Shelf& shelf);

/// As in "4:07" or "1:02:33".
QString timeText(int seconds);

} // namespace gridwright::ui::record
