#pragma once

#include "games/play.h"
#include "games/queens/queens_state.h"

namespace gridwright::games {

// games/any_play.h says what these do.
queens::Puzzle puzzleOf(const QueensState& state);
bool sameWork(const QueensState& a, const QueensState& b);
QueensState firstView(QueensState state);
QueensState withStep(QueensState state, Region step);
QueensState withMark(QueensState state, Region mark);
Phase phaseOf(const QueensState& state, const std::optional<Par>& par);
Par findPar(const queens::Puzzle& puzzle, const Deadline& deadline);
Probe probe(const QueensState& state, const Par& par, const Deadline& deadline);

/// The pinned queens, and then the player's.
std::vector<Square> queensOf(const QueensState& state);
/// Whether the puzzle leaves the square to the player.
bool isOpen(const queens::Puzzle& puzzle, Square square);
/// The pairs that break the puzzle's rule that queens do not attack, if it has that rule.
std::vector<std::pair<Square, Square>> attackingPairs(const queens::Puzzle& puzzle,
                                                      std::span<const Square> placed);

} // namespace gridwright::games
