#pragma once

#include "ui/board/board_geometry.h"
#include "ui/look/theme.h"

#include <QPainter>

#include <algorithm>
#include <memory>
#include <optional>

namespace gridwright::ui {

struct Canvas {
    QPainter& painter;
    BoardGeometry geometry;
    Colors colors;
    std::optional<Square> pointer{}; ///< Under the mouse or the keyboard cursor.
};

/// One frame of a board, as a plain value: the view, thumbnails and exports all paint it.
class Scene {
public:
    virtual ~Scene() = default;

    virtual BoardSize size() const = 0;
    /// The number that this puzzle gives its first row and column.
    virtual int firstNumber() const { return 0; }
    virtual void paint(const Canvas& canvas) const = 0;
    /// A region outside which this looks just like `earlier`, if one is known.
    virtual std::optional<Region> changeFrom(const Scene& /*earlier*/) const { return {}; }
    /// What is on the square, for a screen reader.
    virtual QString describe(Square square) const = 0;

    /// What pointing at the square has drawn, if anything.
    virtual QString explain(Square /*pointer*/) const { return {}; }

    virtual bool hasLegend() const { return false; }
    virtual void paintLegend(const Canvas& /*canvas*/, const QRectF& /*area*/) const {}
};

using ScenePtr = std::shared_ptr<const Scene>;

/// Runs from 0 to 1 while `time` runs from `start` to `end`.
inline double phase(double time, double start, double end) {
    return std::clamp((time - start) / (end - start), 0.0, 1.0);
}

/// Starts and ends at rest.
inline double eased(double share) {
    return share * share * (3 - 2 * share);
}

} // namespace gridwright::ui
