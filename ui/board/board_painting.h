#pragma once

#include "ui/board/scene.h"

#include <QMarginsF>

#include <array>
#include <span>
#include <vector>

/// What every board draws in the same way.
namespace gridwright::ui {

/// The room around a board for its numbers and legend.
QMarginsF boardMargins(const Scene& scene, const QFontMetricsF& metrics);

/// The board with its numbers and legend. The numbers stay inside `visible` as the board scrolls.
void paintLabelledBoard(const Canvas& canvas, const Scene& scene, const QRectF& visible);

/// The board alone, fitted to `area`.
void paintThumbnail(QPainter& painter, const Scene& scene, const QRectF& area,
                    const Colors& colors);

/// It turns to gold as `win` nears 1.
void paintFrame(const Canvas& canvas, double win = 0);
/// Anything this tall must be opaque. Qt blends a tall shape on its thread pool and waits, and
/// during a search each such wait takes milliseconds.
void paintGridLines(const Canvas& canvas, const QColor& color);

/// Of the lines that point things out.
double strokeWidth(const Canvas& canvas);
/// Drawn in turn, these give a line with an edge, so that it shows on any cell.
std::array<QPen, 2> edgedPens(const Canvas& canvas, const QColor& color,
                              Qt::PenStyle style = Qt::SolidLine);

/// The square under the mouse.
void paintHover(const Canvas& canvas, Square square);

/// The amber ring round something that a reason rests on.
void paintRing(const Canvas& canvas, QPointF centre, double radius);

/// A line around the region, with a pale edge so that it shows on any cell.
void paintOutline(const Canvas& canvas, Region region, const QColor& color,
                  Qt::PenStyle style = Qt::SolidLine);

/// In the painter's font and pen.
void paintCentred(QPainter& painter, QPointF centre, const QString& text);
/// The font, shrunk until the text fits the box. Nothing, if it could then not be read.
std::optional<QFont> fitted(QFont font, QSizeF box, const QString& text);

/// The squares, with each joined to the one before if that is on its left.
std::vector<QRectF> runsOf(const BoardGeometry& geometry, std::span<const Square> squares);

} // namespace gridwright::ui
