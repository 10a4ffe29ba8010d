#pragma once

#include "ui/board/scene.h"

#include <vector>

/// The eight lines along which a queen sees and a turret fires.
namespace gridwright::ui {

/// The lines from a piece, between two distances in squares, as far as the board goes.
QList<QLineF> raysFrom(const BoardGeometry& geometry, Square piece, double from, double to);

/// The pieces send out their rays in turn as `win` runs from 0 to 1. Each is left as a star, and
/// its rays as threads that nearly sink into the board's colour, `ground`.
void paintSalute(const Canvas& canvas, const std::vector<Square>& pieces, double win,
                 const QColor& light, const QColor& ground);

} // namespace gridwright::ui
