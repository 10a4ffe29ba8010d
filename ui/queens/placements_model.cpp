#include "ui/queens/placements_model.h"

#include "ui/look/english.h"
#include "ui/queens/queens_timeline.h"

namespace gridwright::ui {

void PlacementsModel::show(const queens::Placements& placements, Page page) {
    beginResetModel();
    placements_ = placements;
    page_ = page;
    endResetModel();
}

std::optional<std::uint64_t> PlacementsModel::numberAt(const QModelIndex& index) const {
    const std::uint64_t number = (page_.firstRow + index.row()) * page_.columns + index.column();
    return index.isValid() && number < placements_.size() ? std::optional(number) : std::nullopt;
}

QModelIndex PlacementsModel::indexOf(std::uint64_t number) const {
    const std::uint64_t row = number / page_.columns;
    if (row < page_.firstRow || row >= page_.firstRow + page_.rows)
        return {};
    return index(static_cast<int>(row - page_.firstRow), static_cast<int>(number % page_.columns));
}

int PlacementsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : page_.rows;
}

int PlacementsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : page_.columns;
}

QVariant PlacementsModel::data(const QModelIndex& index, int role) const {
    const std::optional<std::uint64_t> number = numberAt(index);
    if (!number ||
        (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::AccessibleTextRole))
        return {};
    QStringList squares;
    for (const Square queen : placements_.at(*number))
        squares << squareName(queen);
    const QString text = squares.join("  ");
    return role == Qt::DisplayRole ? text : tr("No. %1: %2").arg(grouped(*number + 1), text);
}

} // namespace gridwright::ui
