#pragma once

#include <gridwright/flip.h>

#include <QImage>

namespace gridwright::ui {

inline constexpr int midGrey = 128;

/// The part of an image that becomes the picture, and the cells along its longer side.
struct PixelGrid {
    QRect frame;
    int side = 1;
};

/// A cell is black if its part of the grey image is darker than the threshold. An oblong image
/// stands in the middle, with the cells beside it white.
flip::Picture pictureOf(const QImage& grey, const PixelGrid& grid, int threshold, bool inverted);

/// The grid whose picture reproduces the grey image best, and the coarsest such. It leaves a
/// margin out only if that is no whole number of cells.
PixelGrid bestGridFor(const QImage& grey);

} // namespace gridwright::ui
