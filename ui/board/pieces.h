#pragma once

#include "ui/board/scene.h"

namespace gridwright::ui {

enum class Piece { Queen, Turret };

/// Draws the piece to fill `cell`.
void paintPiece(const Canvas& canvas, Piece piece, const QRectF& cell, const QColor& color);

/// The plate under a piece that the puzzle fixes.
void paintPlate(const Canvas& canvas, const QRectF& cell);

void paintCross(const Canvas& canvas, const QRectF& cell);

/// The line between two pieces that must not see each other.
void paintBeam(const Canvas& canvas, Square from, Square to);

} // namespace gridwright::ui
