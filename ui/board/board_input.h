#pragma once

#include "games/region.h"

#include <QLineF>
#include <QObject>

#include <optional>
#include <vector>

class QKeyEvent;
class QMouseEvent;

namespace gridwright::ui {

class BoardView;

/// A click or a drag on the board.
struct Gesture {
    std::vector<Square> path; ///< Every square passed over, with no gaps.
    bool secondary = false;   ///< The right button, the X key, or any gesture with the pencil.
    QLineF stroke{};          ///< In cells, from where the mouse was pressed to where it is.
    bool isOver = false;

    Square from() const { return path.front(); }
    Square to() const { return path.back(); }
    /// Only the release tells a click from the start of a drag.
    bool isClick() const { return isOver && path.size() == 1; }
    /// The grid point that a drag with the mouse began on or near, if it did.
    std::optional<Square> startPoint() const;
};

/// Turns the mouse and the keys into the same gestures, so that a tab handles both at once.
/// Enter or Space is a click, and the arrows with Shift held are a drag.
class BoardInput : public QObject {
    Q_OBJECT

public:
    explicit BoardInput(BoardView& view);

    const std::optional<Gesture>& gesture() const { return gesture_; }
    void cancel();
    /// With the pencil, one button does what the right one does.
    void setPencil(bool held) { pencil_ = held; }

signals:
    void gestureChanged();
    void gestureFinished(const Gesture& gesture);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool handleMouse(const QMouseEvent& event);
    bool handleKey(const QKeyEvent& event);
    bool claimsKey(const QKeyEvent& event) const;
    std::optional<Square> cursorTarget(int key) const;
    void begin(Square square, bool secondary, QPointF pressed = {});
    void extend(Square square);
    void finish();

    BoardView& view_;
    std::optional<Gesture> gesture_;
    bool pencil_ = false;
};

} // namespace gridwright::ui
