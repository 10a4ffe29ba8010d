#pragma once

#include "ui/board/scene.h"

#include <vector>

/// What lies on a panel, under its turrets.
namespace gridwright::ui {

/// `depth` runs from 0, for none, to 1.
void paintShading(const Canvas& canvas, const std::vector<Square>& squares, double depth);

/// They recede as `win` runs from 0 to 1.
void paintBlocked(const Canvas& canvas, const std::vector<Square>& squares,
                  const QTransform& motion, double win);

} // namespace gridwright::ui
