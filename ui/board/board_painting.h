#pragma once

#include "ui/board/scene.h"

#include <QMarginsF>

/// What every board draws in the same way.
namespace gridwright::ui {

/// The room around a board for its numbers and legend.
QMarginsF boardMargins(const Scene& scene, const QFontMetricsF& metrics);

/// The board with its numbers and legend. The numbers stay inside `visible` as the board scrolls.
void paintLabelledBoard(const Canvas& canvas, const Scene& scene, const QRectF& visible);

/// The board alone, fitted to `area`.
void paintThumbnail(QPainter& painter, const Scene& scene, const QRectF& area,
                    const Colors& colors);

void paintFrame(const Canvas& canvas);
/// Anything this tall must be opaque. Qt blends a tall shape on its thread pool and waits, and
/// during a search each such wait takes milliseconds.
void paintGridLines(const Canvas& canvas, const QColor& color);

/// A line around the region, with a pale edge so that it shows on any cell.
void paintOutline(const Canvas& canvas, Region region, const QColor& color,
                  Qt::PenStyle style = Qt::SolidLine);

/// A disc, or a square where it is too small to tell and there may be thousands.
void paintDot(const Canvas& canvas, QPointF centre, double radius, const QColor& color);

} // namespace gridwright::ui
