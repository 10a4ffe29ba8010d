#pragma once

#include <gridwright/queens.h>

/// Whole boards: their edits and their symmetries.
namespace gridwright::games {

/// Keeps the pins and forbidden squares that are still on it.
queens::Puzzle resized(queens::Puzzle puzzle, BoardSize size);
/// A click pins a queen or removes one, and a drag moves one.
queens::Puzzle afterPinning(queens::Puzzle puzzle, Square from, Square to);
/// Forbids the squares, or allows them if the first is forbidden.
queens::Puzzle afterForbidding(queens::Puzzle puzzle, std::span<const Square> stroke);

/// Those that keep the pins and the forbidden squares, Identity first.
std::vector<Symmetry> symmetriesOf(queens::Puzzle puzzle);

} // namespace gridwright::games
