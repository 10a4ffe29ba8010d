#pragma once

#include <QDialog>

namespace gridwright::ui {

/// How many puzzles the user has solved at each size and level, and their best times.
class RecordDialog : public QDialog {
    Q_OBJECT

public:
    explicit RecordDialog(QWidget* parent);
};

} // namespace gridwright::ui
