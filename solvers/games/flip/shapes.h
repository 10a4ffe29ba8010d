#pragma once

#include <gridwright/flip.h>

/// The cells that a painter's shapes cover.
namespace gridwright::games {

// These two take opposite corners, and are outlines through which no fill leaks.
std::vector<Square> rectangleBetween(Square from, Square to);
std::vector<Square> ellipseBetween(Square from, Square to);
/// The cells of one colour that are joined to this one along their edges.
std::vector<Square> areaAround(Square start, const flip::Picture& picture);
std::vector<Square> cellsOf(flip::Move move);

} // namespace gridwright::games
