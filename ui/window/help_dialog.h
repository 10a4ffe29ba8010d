#pragma once

#include "ui/model/rules.h"

#include <QDialog>

namespace gridwright::ui {

/// One puzzle's rules, and the keys.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    HelpDialog(const PuzzleInfo& info, QWidget* parent);
};

} // namespace gridwright::ui
