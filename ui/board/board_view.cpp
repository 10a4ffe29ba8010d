#include "ui/board/board_view.h"

#include "ui/board/accessibility.h"
#include "ui/board/board_painting.h"

#include <QScrollBar>
#include <QWheelEvent>

#include <cmath>
#include <utility>

namespace gridwright::ui {

namespace {
constexpr double largestZoomedCell = 96;
}

BoardView::BoardView(ScenePtr scene, QWidget* parent)
    : QAbstractScrollArea(parent), scene_(std::move(scene)) {
    installBoardAccessibility();
    setAccessibleName(tr("Board"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    viewport()->setMouseTracking(true);
}

void BoardView::setScene(ScenePtr scene) {
    const ScenePtr old = std::exchange(scene_, std::move(scene));
    const BoardSize size = scene_->size();
    if (size != old->size()) {
        cursor_ = {std::min(cursor_.row, size.rows - 1),
                   std::min(cursor_.column, size.columns - 1)};
        hovered_.reset();
        zoom_ = 1;
        announceResize(*this);
    } else if (showsCursor() && old->describe(cursor_) != scene_->describe(cursor_)) {
        announceCursor(*this, QAccessible::NameChanged);
    }
    updateScrollBars();
    if (const std::optional<Square> focus = scene_->focus(); focus && focus != old->focus())
        reveal(*focus);
    viewport()->update(areaChangedFrom(*old));
}

QRect BoardView::areaChangedFrom(const Scene& earlier) const {
    if (scene_->size() != earlier.size() || scene_->hasLegend() || earlier.hasLegend())
        return viewport()->rect();
    const BoardGeometry geometry = boardGeometry();
    if (const std::optional<Region> region = scene_->changeFrom(earlier))
        return geometry.rect(*region).adjusted(-2, -2, 2, 2).toAlignedRect();
    // A piece may hang over the board's edge, but the rest of the space to either side is still.
    const double reach = geometry.cell() / 2 + 12;
    return QRectF(geometry.board().left() - reach, 0, geometry.board().width() + 2 * reach,
                  viewport()->height())
        .toAlignedRect();
}

void BoardView::setHovered(std::optional<Square> square) {
    if (std::exchange(hovered_, square) == square)
        return;
    viewport()->update();
    emit pointerMoved();
}

void BoardView::setCursorSquare(Square square, bool show) {
    cursor_ = square;
    showsCursor_ = show;
    if (show) {
        reveal(square);
        announceCursor(*this, QAccessible::Focus);
    }
    viewport()->update();
    emit pointerMoved();
}

QRectF BoardView::innerArea() const {
    return QRectF(viewport()->rect()).marginsRemoved(boardMargins(*scene_, QFontMetricsF(font())));
}

QSizeF BoardView::zoomedSize() const {
    // Measured without the scroll bars, or showing them would change the size that needs them.
    const QSizeF room = QSizeF(size()).shrunkBy(boardMargins(*scene_, QFontMetricsF(font())));
    return QSizeF(scene_->size().columns, scene_->size().rows).scaled(room, Qt::KeepAspectRatio) *
           zoom_;
}

BoardGeometry BoardView::boardGeometry() const {
    const QRectF inner = innerArea();
    const QPointF scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
    const QSizeF extent = zoom_ > 1 ? zoomedSize().expandedTo(inner.size()) : inner.size();
    return {scene_->size(), {inner.topLeft() - scrolled, extent}, devicePixelRatio()};
}

void BoardView::updateScrollBars() {
    const QSizeF excess = zoom_ > 1 ? zoomedSize() - innerArea().size() : QSizeF(0, 0);
    const auto set = [](QScrollBar* bar, double hidden, int page) {
        bar->setRange(0, std::max(0, qRound(hidden)));
        bar->setPageStep(page);
        bar->setSingleStep(page / 20);
    };
    set(horizontalScrollBar(), excess.width(), viewport()->width());
    set(verticalScrollBar(), excess.height(), viewport()->height());
}

void BoardView::reveal(Square square) {
    const QRectF cell = boardGeometry().rect(square);
    const QRectF inner = innerArea();
    const auto scroll = [](QScrollBar* bar, double before, double beyond) {
        bar->setValue(bar->value() + qRound(std::min(0.0, before) + std::max(0.0, beyond)));
    };
    scroll(horizontalScrollBar(), cell.left() - inner.left(), cell.right() - inner.right());
    scroll(verticalScrollBar(), cell.top() - inner.top(), cell.bottom() - inner.bottom());
}

void BoardView::zoomBy(double factor) {
    zoomAbout(factor, showsCursor() ? boardGeometry().centre(cursor_) : innerArea().center());
}

void BoardView::zoomAbout(double factor, QPointF anchor) {
    const BoardGeometry before = boardGeometry();
    const double fittedCell = zoomedSize().width() / zoom_ / scene_->size().columns;
    zoom_ = std::clamp(zoom_ * factor, 1.0, std::max(2.0, largestZoomedCell / fittedCell));
    updateScrollBars();
    const BoardGeometry after = boardGeometry();
    const QPointF drift = after.board().topLeft() - anchor +
                          (anchor - before.board().topLeft()) * after.cell() / before.cell();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + qRound(drift.x()));
    verticalScrollBar()->setValue(verticalScrollBar()->value() + qRound(drift.y()));
    viewport()->update();
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    const Canvas canvas{painter, boardGeometry(), Colors::of(palette()), pointer(), &texts_};
    paintLabelledBoard(canvas, *scene_, viewport()->rect());
    painter.setClipRect(innerArea().adjusted(-4, -4, 4, 4).toRect());
    paintCursor(canvas);
}

void BoardView::paintCursor(const Canvas& canvas) const {
    if (showsCursor())
        paintOutline(canvas, {cursor_}, canvas.colors.accent);
    else if (hovered_)
        paintHover(canvas, *hovered_);
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
    updateScrollBars();
}

void BoardView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomAbout(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
    else
        QAbstractScrollArea::wheelEvent(event);
}

} // namespace gridwright::ui
