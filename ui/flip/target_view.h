#pragma once

#include "ui/board/board_painting.h"
#include "ui/flip/flip_scene.h"

#include <QWidget>

namespace gridwright::ui {

/// The picture that a player is making, beside their own grid.
class TargetView : public QWidget {
public:
    void setPicture(const flip::Picture& picture) {
        scene_ = FlipScene(picture);
        update();
    }

    QSize minimumSizeHint() const override { return {120, 120}; }
    QSize sizeHint() const override { return {300, 300}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QRectF area =
            QRectF(rect()).marginsRemoved(boardMargins(scene_, QFontMetricsF(font())));
        paintLabelledBoard(
            {painter, {scene_.size(), area, devicePixelRatio()}, Colors::of(palette())}, scene_,
            rect());
    }

private:
    FlipScene scene_;
};

} // namespace gridwright::ui
