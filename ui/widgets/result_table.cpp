#include "ui/widgets/result_table.h"

#include "ui/look/text_cache.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace gridwright::ui {

namespace {

/// Scrubbing repaints every row in every frame, and the style takes too long over a centred
/// number or label.
class NumberDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (option.state.testFlag(QStyle::State_Selected) ||
            index.data(Qt::TextAlignmentRole).toInt() != Qt::AlignCenter)
            return QStyledItemDelegate::paint(painter, option, index);
        const QStaticText text = texts_.get(index.data().toString(), option.font);
        if (text.size().width() > option.rect.width())
            return QStyledItemDelegate::paint(painter, option, index);
        painter->setFont(option.font);
        painter->setPen(option.palette.text().color());
        painter->drawStaticText(
            QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, text.size().toSize(), option.rect)
                .topLeft(),
            text);
    }

private:
    mutable TextCache texts_;
};

} // namespace

ResultTable::ResultTable(const QString& name, QAbstractItemModel* model) {
    model->setParent(this);
    setModel(model);
    setItemDelegate(new NumberDelegate(this));
    setAccessibleName(name);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(SingleSelection);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
}

bool ResultTable::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange)
        verticalHeader()->setDefaultSectionSize(heightOfRows());
    return QTableView::event(event);
}

void ResultTable::showCurrent(int row, int column) {
    const QModelIndex index = model()->index(row, column);
    if (!index.isValid())
        selectionModel()->clear();
    else if (index != currentIndex() || !selectionModel()->isSelected(index))
        setCurrentIndex(index);
}

// QTableView tells a screen reader that its current row has the focus, wherever the focus is.
void ResultTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    if (hasFocus())
        QTableView::currentChanged(current, previous);
    else
        QAbstractItemView::currentChanged(current, previous); // NOLINT(*-parent-virtual-call)
}

void ResultTable::selectionChanged(const QItemSelection& selected,
                                   const QItemSelection& deselected) {
    if (hasFocus())
        QTableView::selectionChanged(selected, deselected);
    else
        QAbstractItemView::selectionChanged(selected, deselected); // NOLINT(*-parent-virtual-call)
}

void ResultTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        QPainter painter(viewport());
        painter.setPen(QPen(palette().text(), 2));
        painter.drawRect(viewport()->rect().adjusted(1, 1, -1, -1));
    }
}

void ResultTable::scrollContentsBy(int dx, int dy) {
    QTableView::scrollContentsBy(dx, dy);
    viewport()->update(); // The focus ring must not scroll with the rows.
}

void ResultTable::mousePressEvent(QMouseEvent* event) {
    if (const QModelIndex index = indexAt(event->position().toPoint()); index.isValid())
        emit picked(index);
}

void ResultTable::keyPressEvent(QKeyEvent* event) {
    const QModelIndex before = currentIndex();
    QTableView::keyPressEvent(event);
    if (currentIndex().isValid() && (currentIndex() != before || event->key() == Qt::Key_Return))
        emit picked(currentIndex());
}

} // namespace gridwright::ui
