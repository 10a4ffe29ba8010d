#pragma once

#include "games/games.h"
#include "ui/model/job.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace gridwright::ui {

/// Writes a contest's tests for one puzzle, on a worker, and stays open to say how it went.
class TestSetDialog : public QDialog {
    Q_OBJECT

public:
    TestSetDialog(Kind kind, QWidget* parent);

private:
    QWidget* makeSizesRow();
    QWidget* makeFolderRow();
    void write();

    Kind kind_;
    QSpinBox* count_;
    QSpinBox* seed_;
    QSpinBox* smallest_;
    QSpinBox* largest_;
    QComboBox* layout_;
    QLineEdit* folder_;
    QLabel* status_ = nullptr;
    Job job_;
};

} // namespace gridwright::ui
