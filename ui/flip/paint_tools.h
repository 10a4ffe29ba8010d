#pragma once

#include "ui/board/board_input.h"

#include <gridwright/flip.h>

#include <QCoreApplication>

namespace gridwright::ui {

/// A picture that a tool is changing.
struct Brush {
    flip::Picture picture;
    bool isMirrored = false; ///< What is done at a cell is also done at its twin, opposite.

    void paint(const std::vector<Square>& cells, bool black);
    void invert(const std::vector<Square>& cells);
    void fill(Square start);
    Square twinOf(Square cell) const;
};

/// One way to paint in Flip's Edit. Its entry in all() is the whole of it.
struct PaintTool {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::PaintTool)

public:
    QString name; ///< Also of its undo step.
    QString icon;
    Qt::Key key;
    QString help;
    /// Also gives the preview, from the gesture so far.
    void (*use)(Brush& brush, const Gesture& gesture);

    static std::vector<PaintTool> all();
};

/// The square that a drag marks out, from cell to cell or from dot to dot.
flip::Move squareOf(const Gesture& gesture, int gridSide);

} // namespace gridwright::ui
