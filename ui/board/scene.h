#pragma once

#include "ui/board/board_geometry.h"
#include "ui/look/names.h"
#include "ui/look/text_cache.h"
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
    TextCache* texts = nullptr;      ///< Kept by a view that paints many frames.
};

/// One frame of a board, as a plain value: the view, thumbnails and exports all paint it.
class Scene {
public:
    virtual ~Scene() = default;

    virtual BoardSize size() const = 0;
    /// The number that this puzzle gives its first row and column.
    virtual int firstNumber() const { return 0; }
    virtual Notation notation() const { return {size(), firstNumber(), labels()}; }
    /// How many characters a cell must have room for, so that an export can make it large enough.
    virtual int charactersInCell() const { return 0; }
    virtual void paint(const Canvas& canvas) const = 0;
    /// A step that has not been made, in the canvas's accent colour.
    virtual void paintGhost(const Canvas& /*canvas*/, Region /*region*/) const {}
    /// Whether steps and marks are pieces and crosses. If not, they are outlines.
    virtual bool hasPieces() const { return true; }
    /// Whether Colors::rays can change it, or a later frame.
    virtual bool mayHaveRays() const { return false; }
    /// Draws again what an annotation must not hide.
    virtual void paintClues(const Canvas& /*canvas*/) const {}
    /// The puzzle's own scene, under any annotation.
    virtual const Scene& bare() const { return *this; }
    /// What a zoomed view should scroll to.
    virtual std::optional<Square> focus() const { return {}; }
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
