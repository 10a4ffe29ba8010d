#pragma once

#include <QTableView>

namespace gridwright::ui {

/// A read-only list. It is a table because a QListView lays out every row.
class ResultTable : public QTableView {
    Q_OBJECT

public:
    ResultTable(const QString& name, QAbstractItemModel* model);

    /// Selects a cell, or none if there is no such cell, without signalling picked().
    void showCurrent(int row, int column = 0);

    /// Asked again whenever the type or the size changes.
    std::function<int()> heightOfRows = [this] { return 8 * fontMetrics().height() / 5; };

    QSize minimumSizeHint() const override { return {60, 60}; }

signals:
    /// By the user's click or key.
    void picked(const QModelIndex& index);

protected:
    bool event(QEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void selectionChanged(const QItemSelection& selected,
                          const QItemSelection& deselected) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
};

} // namespace gridwright::ui
