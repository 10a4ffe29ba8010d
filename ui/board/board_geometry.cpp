#include "ui/board/board_geometry.h"

#include <algorithm>
#include <cmath>

namespace gridwright::ui {

BoardGeometry::BoardGeometry(BoardSize size, const QRectF& area, double pixelsPerUnit)
    : size_(size), pixelsPerUnit_(pixelsPerUnit),
      cell_(std::max(0.1, std::min(area.width() / size.columns, area.height() / size.rows))) {
    // Equal cells look best, but rounding small ones down would waste much of the area.
    if (cell_ * pixelsPerUnit >= 16)
        cell_ = std::floor(cell_ * pixelsPerUnit) / pixelsPerUnit;
    origin_ = {snapped(area.center().x() - cell_ * size.columns / 2),
               snapped(area.center().y() - cell_ * size.rows / 2)};
}

double BoardGeometry::snapped(double length) const {
    return qRound(length * pixelsPerUnit_) / pixelsPerUnit_;
}

double BoardGeometry::hairline() const {
    return (cell_ < 12 ? 1 : std::max(1.0, std::floor(pixelsPerUnit_))) / pixelsPerUnit_;
}

QPointF BoardGeometry::gridPoint(Square point) const {
    return origin_ + QPointF(snapped(point.column * cell_), snapped(point.row * cell_));
}

QRectF BoardGeometry::board() const {
    return {origin_, gridPoint({size_.rows, size_.columns})};
}

QRectF BoardGeometry::rect(Region region) const {
    return {gridPoint(region.corner),
            gridPoint({region.corner.row + region.side, region.corner.column + region.side})};
}

std::optional<Square> BoardGeometry::squareAt(QPointF point) const {
    return board().contains(point) ? std::optional(nearestSquare(point)) : std::nullopt;
}

Square BoardGeometry::nearestSquare(QPointF point) const {
    const QPointF cells = inCells(point);
    return {static_cast<int>(std::clamp<double>(cells.y(), 0, size_.rows - 1)),
            static_cast<int>(std::clamp<double>(cells.x(), 0, size_.columns - 1))};
}

} // namespace gridwright::ui
