#include "ui/tab/result_table.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>

namespace gridwright::ui {

ResultTable::ResultTable(const QString& name, QAbstractItemModel* model) {
    model->setParent(this);
    setModel(model);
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
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
}

void ResultTable::showCurrent(int row, int column) {
    const QModelIndex index = model()->index(row, column);
    if (!index.isValid())
        selectionModel()->clear();
    else if (index != currentIndex() || !selectionModel()->isSelected(index))
        setCurrentIndex(index);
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
