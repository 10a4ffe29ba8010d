#pragma once

#include "ui/model/puzzle_info.h"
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

/// A calendar of the dailies that are solved, from which any day's can be chosen, at any level.
class DailyDialog : public QDialog {
    Q_OBJECT

public:
    explicit DailyDialog(PuzzleTabs& tabs);

    const std::optional<PuzzleId>& chosen() const { return chosen_; }

private:
    std::optional<PuzzleId> chosen_;
};

/// How many puzzles the user has solved at each size and level, and their best times.
class RecordDialog : public QDialog {
    Q_OBJECT

public:
    RecordDialog(Shelf& shelf, QWidget* parent);
};

/// One puzzle's rules, and the keys.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    HelpDialog(const QString& name, const PuzzleInfo& info, QWidget* parent);
};

} // namespace gridwright::ui
