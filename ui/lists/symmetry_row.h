#pragma once

#include "ui/lists/answers_model.h"
#include "ui/model/workbench.h"
#include "ui/widgets/controls.h"

namespace gridwright::ui {

/// Names the symmetry of the answer on the board, and can narrow the list to the symmetric ones.
class SymmetryRow : public QWidget {
    Q_OBJECT

public:
    explicit SymmetryRow(Workbench& bench);

    void setList(const AnswerList& list);

private:
    void narrow();
    void showSymmetry();

    Workbench& bench_;
    AnswerList list_;
    QLabel* name_;
    QCheckBox* only_;
    Job job_;
};

} // namespace gridwright::ui
