#pragma once

#include "ui/board/board_painting.h"
#include "ui/flip/flip_scene.h"

#include <QWidget>

namespace gridwright::ui {

/// The picture that a player is making, labelled with its accessible name.
class TargetView : public QWidget {
public:
    TargetView() {
        setBackgroundRole(QPalette::Base);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

    const FlipScene& scene() const { return scene_; }

    void setPicture(const flip::Picture& picture) { change(scene_.tiles, picture); }
    /// Mirrors the square that is being dragged out on the board.
    void setOutlined(std::optional<flip::Move> move) { change(scene_.outlined, move); }
    /// Mirrors BoardView::pointer().
    void setPointer(std::optional<Square> square) { change(pointer_, square); }

    BoardGeometry boardGeometry() const {
        const double side = std::min(width() - 16, height() - 4 * fontMetrics().height());
        return {scene_.size(), {4, (height() - side) / 2, side, side}, devicePixelRatio()};
    }

    QSize minimumSizeHint() const override { return {120, 120}; }
    QSize sizeHint() const override { return {300, 300}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const Canvas canvas{painter, boardGeometry(), Colors::of(palette()), pointer_};
        painter.setPen(canvas.colors.quietText);
        painter.drawText(canvas.geometry.board().adjusted(0, -1.4 * fontMetrics().height(), 0, 0),
                         Qt::AlignHCenter | Qt::AlignTop, accessibleName());
        scene_.paint(canvas);
        if (pointer_ && !scene_.outlined && scene_.size().contains(*pointer_))
            paintHover(canvas, *pointer_);
    }

private:
    template <typename Value>
    void change(Value& member, const Value& value) {
        if (member != value) {
            member = value;
            update();
        }
    }

    FlipScene scene_;
    std::optional<Square> pointer_;
};

} // namespace gridwright::ui
