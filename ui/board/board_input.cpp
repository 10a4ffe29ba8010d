#include "ui/board/board_input.h"

#include "ui/board/board_view.h"

#include <QKeyEvent>

#include <cmath>
#include <utility>

namespace gridwright::ui {

namespace {

/// In cells.
constexpr double pointReach = 0.36;
constexpr double shortestDrag = 0.5;

bool isNearGridPoint(QPointF cells) {
    return QLineF(cells, cells.toPoint()).length() <= pointReach;
}

} // namespace

std::optional<Square> Gesture::startPoint() const {
    if (stroke.length() < shortestDrag || !isNearGridPoint(stroke.p1()))
        return std::nullopt;
    return Square{qRound(stroke.y1()), qRound(stroke.x1())};
}

BoardInput::BoardInput(BoardView& view) : view_(view) {
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
}

bool BoardInput::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        return watched != &view_ && handleMouse(*static_cast<QMouseEvent*>(event));
    case QEvent::ShortcutOverride:
        event->setAccepted(claimsKey(*static_cast<QKeyEvent*>(event)));
        return event->isAccepted();
    case QEvent::KeyPress:
        return handleKey(*static_cast<QKeyEvent*>(event));
    case QEvent::KeyRelease:
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Shift && view_.showsCursor())
            finish();
        return false;
    case QEvent::FocusIn:
        if (const auto reason = static_cast<QFocusEvent*>(event)->reason();
            reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            view_.setCursorSquare(view_.cursorSquare(), true);
        return false;
    case QEvent::FocusOut:
        cancel();
        view_.viewport()->update();
        return false;
    case QEvent::Leave:
        view_.setHovered(std::nullopt);
        return false;
    default:
        return false;
    }
}

bool BoardInput::handleMouse(const QMouseEvent& event) {
    const BoardGeometry geometry = view_.boardGeometry();
    const std::optional<Square> square = geometry.squareAt(event.position());
    const QPointF cells = geometry.inCells(event.position());
    const Square nearest = geometry.nearestSquare(event.position());
    // A dot on the board's edge hangs over it.
    const QRectF board(0, 0, geometry.size().columns, geometry.size().rows);
    const bool isInReach = square || (isNearGridPoint(cells) && board.contains(cells.toPoint()));
    view_.setHovered(square);
    if (event.type() == QEvent::MouseMove || event.type() == QEvent::MouseButtonRelease) {
        if (view_.showsCursor() || !gesture_)
            return true;
        gesture_->stroke.setP2(cells);
        extend(nearest);
        if (event.type() == QEvent::MouseButtonRelease)
            board.contains(gesture_->stroke.p1()) || gesture_->startPoint() ? finish() : cancel();
    } else if (gesture_) {
        cancel();
    } else if (isInReach &&
               (event.button() == Qt::LeftButton || event.button() == Qt::RightButton)) {
        view_.setCursorSquare(nearest, false);
        begin(nearest, event.button() == Qt::RightButton, cells);
    }
    return true;
}

// The playback keys are the board's only while its cursor shows, and Undo only during a gesture.
bool BoardInput::claimsKey(const QKeyEvent& event) const {
    if (event.key() == Qt::Key_Escape || event.matches(QKeySequence::Undo))
        return gesture_.has_value();
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier))
        return false;
    return view_.showsCursor() && (event.key() == Qt::Key_Space || cursorTarget(event.key()));
}

std::optional<Square> BoardInput::cursorTarget(int key) const {
    const auto [row, column] = view_.cursorSquare();
    const BoardSize size = view_.scene()->size();
    switch (key) {
    case Qt::Key_Up:
        return Square{std::max(0, row - 1), column};
    case Qt::Key_Down:
        return Square{std::min(size.rows - 1, row + 1), column};
    case Qt::Key_Left:
        return Square{row, std::max(0, column - 1)};
    case Qt::Key_Right:
        return Square{row, std::min(size.columns - 1, column + 1)};
    case Qt::Key_Home:
        return Square{row, 0};
    case Qt::Key_End:
        return Square{row, size.columns - 1};
    default:
        return std::nullopt;
    }
}

bool BoardInput::handleKey(const QKeyEvent& event) {
    const int key = event.key();
    if (key == Qt::Key_Escape || (gesture_ && event.matches(QKeySequence::Undo))) {
        if (!gesture_)
            view_.hideCursor();
        cancel();
        return true;
    }
    const std::optional<Square> target = cursorTarget(key);
    const bool clicks =
        key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space || key == Qt::Key_X;
    if ((!target && !clicks) || event.modifiers() & (Qt::ControlModifier | Qt::AltModifier))
        return false;
    const Square cursor = view_.cursorSquare();
    if (!view_.showsCursor()) {
        // The first key only shows where the next will act.
        cancel();
        view_.setCursorSquare(cursor, true);
    } else if (target) {
        if (!gesture_ && event.modifiers().testFlag(Qt::ShiftModifier))
            begin(cursor, false);
        view_.setCursorSquare(*target, true);
        extend(*target);
    } else {
        if (!gesture_)
            begin(cursor, key == Qt::Key_X);
        finish();
    }
    return true;
}

void BoardInput::begin(Square square, bool secondary, QPointF pressed) {
    gesture_ = Gesture{{square}, secondary || pencil_, {pressed, pressed}};
    emit gestureChanged();
}

void BoardInput::extend(Square square) {
    if (!gesture_ || (gesture_->to() == square && !gesture_->startPoint()))
        return;
    const std::vector<Square> line = games::lineBetween(gesture_->to(), square);
    gesture_->path.insert(gesture_->path.end(), line.begin() + 1, line.end());
    emit gestureChanged();
}

void BoardInput::finish() {
    if (std::optional<Gesture> finished = std::exchange(gesture_, std::nullopt)) {
        finished->isOver = true;
        emit gestureFinished(*finished);
        emit gestureChanged();
    }
}

void BoardInput::cancel() {
    if (std::exchange(gesture_, std::nullopt))
        emit gestureChanged();
}

} // namespace gridwright::ui
