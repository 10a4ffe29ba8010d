#pragma once

#include <QPainter>
#include <QStyleOption>

/// How FlatStyle draws each part of a control.
namespace gridwright::ui::flat {

/// Between the window's colour, at 0, and its text's.
QColor lineColor(const QPalette& palette, double strength = 0.22);
bool isPrimary(const QStyleOption& option, const QWidget* widget);

void drawRounded(QPainter& painter, const QRectF& rect, const QBrush& fill, const QPen& pen,
                 double radius = 5);
void drawChevron(QPainter& painter, const QRectF& rect, Qt::ArrowType way, const QColor& color);

void drawButton(QPainter& painter, const QStyleOption& option, const QWidget* widget);
/// The box around text that can be edited.
void drawField(QPainter& painter, const QStyleOption& option);
/// A check box, or a radio button if `round`.
void drawChoice(QPainter& painter, const QStyleOption& option, bool round);
void drawTab(QPainter& painter, const QStyleOption& option);
void drawHeaderSection(QPainter& painter, const QStyleOption& option);
void drawSlider(QPainter& painter, const QStyleOptionSlider& option, const QRectF& handle);
void drawScrollBar(QPainter& painter, const QStyleOptionSlider& option, const QRectF& handle);
void drawSpinBox(QPainter& painter, const QStyleOptionSpinBox& option, const QRectF& up,
                 const QRectF& down);
/// The part that is done, or a runner if that is not known.
void drawProgress(QPainter& painter, const QStyleOptionProgressBar& option);
void drawProgressGroove(QPainter& painter, const QStyleOption& option);

} // namespace gridwright::ui::flat
