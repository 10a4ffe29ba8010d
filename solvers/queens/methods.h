#pragma once

#include "queens/lines.h"
#include "queens/problem.h"
#include "queens/round.h"

#include <gridwright/queens.h>

#include <vector>

/// The searches of a round, among which strategy.h chooses, and their aids.
namespace gridwright::queens {

/// Does a worker's share of a round by covering the board square by square.
void searchSquares(Worker& worker);

/// Some of the bare squares, such that queens on open squares which cover these cover them all.
Grid essentialSquares(const Problem& problem);

/// Does a worker's share of a round by choosing the occupied lines first, and the queens last.
void searchLines(Worker& worker);

/// Whether the lines, of which the first is one, read the same from the last.
bool isMirrored(Mask lines);

/// Such sets of empty rows that so many queens could leave, the most promising first.
std::vector<Mask> mirroredRowSets(int rows, int queens);

/// Whether countByFormula() can count this round's placements that leave exactly one row empty.
bool canCountByFormula(const Worker& worker);

/// Counts, without visiting them, the placements whose only empty row is this one or, if the board
/// that is searched has such a symmetry, its image.
void countByFormula(Worker& worker, int emptyRow);

/// Whether two rows and two columns must lack a free queen. Such a round has no family.
inline bool leavesAFrame(const Problem& problem, int freeQueens) {
    return std::popcount(problem.unpinnedRows()) - freeQueens >= 2;
}

/// Does a worker's share of a round that leaves a frame, by choosing the frame first.
void searchFrames(Worker& worker);

/// Looks briefly, on a plain board, for a placement of so many queens that has the structure of the
/// best ones known on large boards. Gives an empty one if it finds none, or once `shouldStop` says
/// so. The same question gives the same answer.
Placement placeRegularly(const Puzzle& puzzle, int queens, const std::function<bool()>& shouldStop);

} // namespace gridwright::queens
