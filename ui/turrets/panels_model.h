#pragma once

#include <gridwright/turrets.h>

#include <QAbstractListModel>

namespace gridwright::ui {

/// The panels of a file, each with its size and what is wrong with it.
class PanelsModel : public QAbstractListModel {
    Q_OBJECT

public:
    void setPanels(const std::vector<turrets::Panel>& panels);

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<turrets::Panel> panels_;
};

} // namespace gridwright::ui
