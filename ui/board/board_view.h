#pragma once

#include "ui/board/scene.h"

#include <QAbstractScrollArea>

namespace gridwright::ui {

/// Shows a scene, with zoom. BoardInput gives it the mouse and the keys.
class BoardView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit BoardView(ScenePtr scene, QWidget* parent = nullptr);

    const ScenePtr& scene() const { return scene_; }
    void setScene(ScenePtr scene);
    void setHovered(std::optional<Square> square);

    Square cursorSquare() const { return cursor_; }
    bool showsCursor() const { return showsCursor_ && hasFocus(); }
    void setCursorSquare(Square square, bool show);
    void hideCursor() { setCursorSquare(cursor_, false); }
    std::optional<Square> pointer() const { return showsCursor() ? cursor_ : hovered_; }

    /// In the viewport's coordinates.
    BoardGeometry boardGeometry() const;
    void reveal(Square square);

    void zoomBy(double factor);
    void zoomToFit() { zoomBy(0); }

    QSize minimumSizeHint() const override { return {240, 200}; }

signals:
    void pointerMoved();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QRectF innerArea() const;
    QRect areaChangedFrom(const Scene& earlier) const;
    QSizeF zoomedSize() const;
    void zoomAbout(double factor, QPointF anchor);
    void updateScrollBars();
    void paintCursor(const Canvas& canvas) const;

    ScenePtr scene_;
    std::optional<Square> hovered_;
    Square cursor_;
    bool showsCursor_ = false;
    TextCache texts_;
    double zoom_ = 1;
};

} // namespace gridwright::ui
