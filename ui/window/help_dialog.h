#pragma once

#include "ui/model/puzzle_info.h"

#include <QDialog>

namespace gridwright::ui {

/// One puzzle's rules, and the keys.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    HelpDialog(const QString& name, const PuzzleInfo& info, QWidget* parent);
};

} // namespace gridwright::ui
