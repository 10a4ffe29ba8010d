#pragma once

#include "ui/look/names.h"

#include <QRectF>

#include <optional>

namespace gridwright::ui {

/// Where the cells are. Every edge falls on a device pixel, so boards are crisp at any scale.
class BoardGeometry {
public:
    /// The largest board that fits, centred in `area`.
    BoardGeometry(BoardSize size, const QRectF& area, double pixelsPerUnit);

    BoardSize size() const { return size_; }
    double cell() const { return cell_; }
    /// The thinnest line that is a whole number of device pixels and still shows.
    double hairline() const;

    QPointF gridPoint(Square point) const;
    QRectF board() const;
    QRectF rect(Square square) const { return rect(Region{square}); }
    QRectF rect(Region region) const;
    QPointF centre(Square square) const { return rect(square).center(); }

    std::optional<Square> squareAt(QPointF point) const;
    Square nearestSquare(QPointF point) const;
    /// In cells from the top left corner, so that grid points are at whole numbers.
    QPointF inCells(QPointF point) const { return (point - origin_) / cell_; }

private:
    double snapped(double length) const;

    BoardSize size_;
    double pixelsPerUnit_;
    double cell_;
    QPointF origin_;
};

} // namespace gridwright::ui
