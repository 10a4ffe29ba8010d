#pragma once

#include <gridwright/board.h>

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
    bool secondary = false;   ///< The right button, or the X key.

    Square from() const { return path.front(); }
    Square to() const { return path.back(); }
};

/// Turns the mouse and the keys into the same gestures, so that a tab handles both at once.
/// Enter or Space is a click, and the arrows with Shift held are a drag.
class BoardInput : public QObject {
    Q_OBJECT

public:
    explicit BoardInput(BoardView& view);

    const std::optional<Gesture>& gesture() const { return gesture_; }
    void cancel();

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
    void begin(Square square, bool secondary);
    void extend(Square square);
    void finish();

    BoardView& view_;
    std::optional<Gesture> gesture_;
};

} // namespace gridwright::ui
