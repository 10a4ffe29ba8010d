#pragma once

#include "ui/window/recent_model.h"

#include <QDialog>

class QListView;

namespace gridwright::ui {

/// The shelf as thumbnails, each of which can be opened, renamed or removed.
class RecentDialog : public QDialog {
    Q_OBJECT

public:
    explicit RecentDialog(PuzzleTabs& tabs);

    /// Runs the dialog. Null if nothing is chosen.
    const RecentModel::Item* choose();

private:
    void rename();
    void remove();

    PuzzleTabs& tabs_;
    RecentModel* model_;
    QListView* list_;
};

} // namespace gridwright::ui
