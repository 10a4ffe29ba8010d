#pragma once

#include "ui/tab/puzzle_tabs.h"

#include <QDialog>

class QLineEdit;

namespace gridwright::ui {

/// Asks for a size and a level, or for the ID of a puzzle that someone has shared.
class NewPuzzleDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewPuzzleDialog(PuzzleTabs& tabs);

    /// Set only if some tab can generate it.
    std::optional<PuzzleId> id() const;

private:
    QLineEdit* id_;
};

} // namespace gridwright::ui
