#pragma once

#include <gridwright/flip.h>

#include <span>

/// Arithmetic on whole pictures.
namespace gridwright::games {

flip::Picture withMoves(flip::Picture picture, std::span<const flip::Move> moves);
/// Black where the two differ.
flip::Picture difference(const flip::Picture& a, const flip::Picture& b);
/// Keeps the top left of the drawing.
flip::Picture resized(const flip::Picture& picture, int side);
int blackCells(const flip::Picture& picture);

/// The square from one corner cell towards another, as large as reaches it and still fits.
flip::Move draggedSquare(Square from, Square to, int gridSide);

} // namespace gridwright::games
