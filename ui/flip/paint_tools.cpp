#include "ui/flip/paint_tools.h"

#include "games/flip/flip_game.h"
#include "games/flip/shapes.h"

namespace gridwright::ui {

using namespace games;

namespace {

template <auto cellsBetween>
void drawShape(Brush& brush, const Gesture& gesture) {
    brush.paint(cellsBetween(gesture.from(), gesture.to()), !gesture.secondary);
}

} // namespace

Square Brush::twinOf(Square cell) const {
    return {cell.row, isMirrored ? picture.side() - 1 - cell.column : cell.column};
}

void Brush::fill(Square start) {
    const flip::Picture before = picture;
    for (const Square each : {start, twinOf(start)})
        for (const Square cell : areaAround(each, before))
            picture.setBlack(cell, !before.isBlack(start));
}

void Brush::paint(const std::vector<Square>& cells, bool black) {
    for (const Square cell : cells) {
        picture.setBlack(cell, black);
        picture.setBlack(twinOf(cell), black);
    }
}

void Brush::invert(const std::vector<Square>& cells) {
    const flip::Picture before = picture;
    for (const Square cell : cells)
        paint({cell}, !before.isBlack(cell));
}

flip::Move squareOf(const Gesture& gesture, int gridSide) {
    if (const std::optional<Square> point = gesture.startPoint())
        return squareFromPoint(*point, gesture.stroke.y2() - point->row,
                               gesture.stroke.x2() - point->column, gridSide);
    return draggedSquare(gesture.from(), gesture.to(), gridSide);
}

std::vector<PaintTool> PaintTool::all() {
    return {
        {tr("Pen"), "paint", Qt::Key_P,
         tr("Drag to draw, and click to change one cell. The right button erases."),
         [](Brush& brush, const Gesture& gesture) {
             gesture.isClick() && !gesture.secondary
                 ? brush.invert(gesture.path)
                 : brush.paint(gesture.path, !gesture.secondary);
         }},
        {tr("Eraser"), "eraser", Qt::Key_E, tr("Click or drag to make cells white."),
         [](Brush& brush, const Gesture& gesture) { brush.paint(gesture.path, false); }},
        {tr("Line"), "line", Qt::Key_L, tr("Drag out a line. The right button draws it in white."),
         drawShape<lineBetween>},
        {tr("Rectangle"), "rectangle", Qt::Key_R,
         tr("Drag out a rectangle. The right button draws it in white."),
         drawShape<rectangleBetween>},
        {tr("Ellipse"), "ellipse", Qt::Key_O,
         tr("Drag out an ellipse. The right button draws it in white."), drawShape<ellipseBetween>},
        {tr("Fill"), "fill", Qt::Key_F, tr("Click an area to give it the other colour."),
         [](Brush& brush, const Gesture& gesture) { brush.fill(gesture.to()); }},
        {tr("Square"), "square", Qt::Key_S, tr("Drag out a square to invert it."),
         [](Brush& brush, const Gesture& gesture) {
             brush.invert(cellsOf(squareOf(gesture, brush.picture.side())));
         }},
        //: A verb: to move the whole picture.
        {tr("Shift"), "shift", Qt::Key_V,
         tr("Drag the picture. What leaves one edge comes back at the other."),
         [](Brush& brush, const Gesture& gesture) {
             brush.picture = shifted(brush.picture, gesture.from(), gesture.to());
         }},
    };
}

} // namespace gridwright::ui
