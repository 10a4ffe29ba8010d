#pragma once

#include "games/queens/table_wording.h"
#include "ui/look/names.h"

#include <QAbstractTableModel>

namespace gridwright::ui {

/// A table of boards from 1×1 up, coloured by the least number.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Whether a larger board needs fewer queens.
    static constexpr int surpriseRole = Qt::UserRole;

    explicit TableModel(const BoardTable& table) : text_(table) {}

    static BoardSize sizeAt(const QModelIndex& index) {
        return {index.row() + 1, index.column() + 1};
    }
    const TableText& text() const { return text_; }
    void show(const BoardTable& table);
    void set(const TableEntry& entry);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    TableText text_;
};

} // namespace gridwright::ui
