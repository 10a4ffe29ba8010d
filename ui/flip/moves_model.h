#pragma once

#include "ui/look/names.h"

#include <gridwright/flip.h>

#include <QAbstractTableModel>

namespace gridwright::ui {

/// An answer's moves, a row each, numbered as the board is.
class MovesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    void setMoves(const std::vector<flip::Move>& moves, const Notation& notation);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<flip::Move> moves_;
    Notation notation_;
};

} // namespace gridwright::ui
