#pragma once

#include "ui/board/glyph.h"
#include "ui/board/scene.h"

/// What lies on a chessboard, under its queens.
namespace gridwright::ui {

/// As `dimming` runs from 0 to 1 the light squares darken, so that seats stand out.
void paintChequers(const Canvas& canvas, double dimming);

Glyph seatGlyph(const Canvas& canvas);
/// The dot of a square that is still to be covered.
Glyph uncoveredGlyph(const Canvas& canvas);
/// Picks out the squares that the pointer asks about.
Glyph boxGlyph(const Canvas& canvas);

} // namespace gridwright::ui
