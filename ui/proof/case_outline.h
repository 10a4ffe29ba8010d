#pragma once

#include "ui/proof/proof_scene.h"

#include <QStandardItemModel>
#include <QTreeView>

namespace gridwright::ui {

/// The pages of a proof, each under the supposition that it belongs to.
class CaseOutline : public QTreeView {
    Q_OBJECT

public:
    CaseOutline();

    void setProof(const ShownProof& proof);
    /// For a change of labels.
    void retitle(const ShownProof& proof);
    /// Selects the page, and unfolds what hides it.
    void showPage(int page);

signals:
    void picked(int page);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void selectionChanged(const QItemSelection& selected,
                          const QItemSelection& deselected) override;

private:
    QStandardItemModel* cases_;
    std::vector<QStandardItem*> rows_;
    bool isFollowing_ = false;
};

} // namespace gridwright::ui
