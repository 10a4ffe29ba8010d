#include "ui/queens/table_model.h"

#include "ui/queens/table_scene.h"

#include <QGuiApplication>

namespace gridwright::ui {

void TableModel::show(const BoardTable& table) {
    beginResetModel();
    text_ = TableText(table);
    endResetModel();
}

void TableModel::set(const TableEntry& entry) {
    text_.set(entry);
    // It may make a surprise of the board above it, or of the one to its left.
    const auto [rows, columns] = entry.size;
    emit dataChanged(index(std::max(0, rows - 2), std::max(0, columns - 2)),
                     index(rows - 1, columns - 1));
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : text_.question().rows.largest;
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : text_.question().columns.largest;
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const BoardSize size = sizeAt(index);
    switch (role) {
    case Qt::DisplayRole:
        return text_.cellText(size);
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole:
        return text_.describe(size);
    case Qt::TextAlignmentRole:
        return Qt::AlignCenter;
    case surpriseRole:
        return text_.largerWithFewer(size).has_value();
    case Qt::BackgroundRole:
        return shadeOf(text_.at(size), QGuiApplication::palette().base().color());
    default:
        return {};
    }
}

} // namespace gridwright::ui
