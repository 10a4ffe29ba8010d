#pragma once

#include "ui/model/puzzle_supply.h"

#include <QDialog>

namespace gridwright::ui {

/// Shows a puzzle's book of pictures, with a tick on those that are made, and opens one.
class BookDialog : public QDialog {
    Q_OBJECT

public:
    BookDialog(const Workbench& bench, PuzzleSupply& supply, QWidget* parent);
};

} // namespace gridwright::ui
