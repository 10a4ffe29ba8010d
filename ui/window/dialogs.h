#pragma once

#include "ui/model/puzzle_info.h"
#include "ui/tab/puzzle_tabs.h"

#include <QDialog>

class QLineEdit;

namespace gridwright::ui {

/// Asks for a size and a level, or for an ID or challenge that someone has shared.
class NewPuzzleDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewPuzzleDialog(PuzzleTabs& tabs);

    /// The ID or challenge that was typed, if any.
    QString code() const;
    Wish wish() const { return anyLike(chosen_); }

private:
    QLineEdit* code_;
    PuzzleId chosen_;
};

/// One puzzle's rules, and the keys.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    HelpDialog(const QString& name, const PuzzleInfo& info, QWidget* parent);
};

} // namespace gridwright::ui
