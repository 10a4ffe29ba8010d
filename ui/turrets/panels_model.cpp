#include "ui/turrets/panels_model.h"

namespace gridwright::ui {

void PanelsModel::setPanels(const std::vector<turrets::Panel>& panels) {
    if (panels == panels_)
        return;
    if (panels.size() == panels_.size()) {
        panels_ = panels;
        emit dataChanged(index(0), index(rowCount({}) - 1));
        return;
    }
    beginResetModel();
    panels_ = panels;
    endResetModel();
}

int PanelsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(panels_.size());
}

QVariant PanelsModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole || !index.isValid())
        return {};
    const turrets::Panel& panel = panels_[index.row()];
    const QString text = !turrets::clashes(panel).empty() ? tr("%1.  %2×%2, clash")
                         : panel.isFull()                 ? QStringLiteral("%1.  %2×%2")
                                                          : tr("%1.  %2×%2, partial");
    return text.arg(index.row() + 1).arg(panel.side());
}

} // namespace gridwright::ui
