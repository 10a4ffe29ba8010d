#pragma once

#include "ui/board/glyph.h"
#include "ui/board/scene.h"

#include <vector>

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

/// A piece that drops, and whose rays then spread, as `time` runs from 0 to 1.
struct Arrival {
    static constexpr double landing = 0.35;

    Square square;
    double time = 1;

    /// In squares.
    double rayLength(BoardSize size) const;
    void paintRays(const Canvas& canvas) const;
    void paintPiece(const Canvas& canvas, const Glyph& glyph) const;
};

/// A piece that is only thought of.
void paintGhostPiece(const Canvas& canvas, Piece piece, Square square);

/// The line between two pieces that must not see each other.
void paintClash(const Canvas& canvas, Square from, Square to);

// The eight lines along which a queen sees and a turret fires.

/// The lines from a piece, between two distances in squares, as far as the board goes.
QList<QLineF> raysFrom(const BoardGeometry& geometry, Square piece, double from, double to);

/// The pieces send out their rays in turn as `win` runs from 0 to 1. Each is left as a star, and
/// its rays as threads that nearly sink into the board's colour, `ground`.
void paintSalute(const Canvas& canvas, const std::vector<Square>& pieces, double win,
                 const QColor& light, const QColor& ground);

} // namespace gridwright::ui
