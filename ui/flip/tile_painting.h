#pragma once

#include "ui/board/scene.h"

#include <gridwright/flip.h>

/// The tiles are the puzzle's own black and white in every theme.
namespace gridwright::ui {

/// As `win` runs from 0 to 1, a wave of light crosses the tiles and their seams close.
void paintTiles(const Canvas& canvas, const flip::Picture& tiles, double win);

/// How far one tile of a turning square has turned. A wave runs from the top left corner.
double tileTurn(Square cell, flip::Move move, double turn);
void paintTurning(const Canvas& canvas, const flip::Picture& tiles, flip::Move move, double turn);

/// An inset of the colour that each cell is still to take.
void paintInsets(const Canvas& canvas, const std::vector<Square>& cells, bool black);

void paintOddCorners(const Canvas& canvas, const std::vector<Square>& points);

} // namespace gridwright::ui
