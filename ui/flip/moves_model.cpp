#include "ui/flip/moves_model.h"

namespace gridwright::ui {

void MovesModel::setMoves(const std::vector<flip::Move>& moves, const Notation& notation) {
    const Labels before = std::exchange(notation_, notation).labels;
    if (moves == moves_ && notation.labels == before)
        return;
    beginResetModel();
    moves_ = moves;
    endResetModel();
}

int MovesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(moves_.size());
}

int MovesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 4;
}

QVariant MovesModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole)
        return Qt::AlignCenter;
    if (role != Qt::DisplayRole || !index.isValid())
        return {};
    const auto [corner, side] = moves_[index.row()];
    return QStringList{QString::number(index.row() + 1), notation_.row(corner.row),
                       notation_.column(corner.column), QString::number(side)}
        .at(index.column());
}

QVariant MovesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return QAbstractTableModel::headerData(section, orientation, role);
    return QStringList{tr("Move"), tr("Row"), tr("Column"), tr("Side")}.value(section);
}

} // namespace gridwright::ui
