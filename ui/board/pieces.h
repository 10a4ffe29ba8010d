#pragma once

#include "ui/board/glyph.h"
#include "ui/board/scene.h"

/// The pieces, and the signs that their boards share. Each glyph fits a cell of the canvas.
namespace gridwright::ui {

/// In a smaller cell, every shape is a plain one.
inline constexpr double smallestShapedCell = 13;

enum class Piece { Queen, Turret };

Glyph pieceGlyph(const Canvas& canvas, Piece piece, const QColor& color);
/// The plate under a piece that the puzzle fixes.
Glyph plateGlyph(const Canvas& canvas);

enum class Cross {
    Pencilled, ///< The player's note.
    Concluded, ///< What a deduction rules out.
    Forbidden, ///< The puzzle's own.
};

Glyph crossGlyph(const Canvas& canvas, Cross kind);

void paintOn(const Canvas& canvas, const Glyph& glyph, std::span<const Square> squares);

/// A piece that is only thought of.
void paintGhostPiece(const Canvas& canvas, Piece piece, Square square);

/// The line between two pieces that must not see each other.
void paintClash(const Canvas& canvas, Square from, Square to);

} // namespace gridwright::ui
