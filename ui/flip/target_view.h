#pragma once

#include "ui/board/board_painting.h"
#include "ui/flip/flip_scene.h"

#include <QWidget>

namespace gridwright::ui {

/// The picture that a player is making. At the size of the board's view, it lines up with it.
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
        return {scene_.size(),
                QRectF(rect()).marginsRemoved(boardMargins(scene_, QFontMetricsF(font()))),
                devicePixelRatio()};
    }

    QSize minimumSizeHint() const override { return {120, 120}; }
    QSize sizeHint() const override { return {300, 300}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const Canvas canvas{painter, boardGeometry(), Colors::of(palette()), pointer_};
        paintLabelledBoard(canvas, scene_, rect());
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
