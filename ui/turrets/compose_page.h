#pragma once

#include "ui/side/side_page.h"

namespace gridwright::ui {

class StepList;

/// Applies turns and mirrors to a panel one after another, and names the single one that they
/// equal.
class ComposePage : public SidePage {
    Q_OBJECT

public:
    ComposePage(Workbench& bench, turrets::Panel panel);

private:
    void showFailure(const QString& /*cause*/) override {} // It has no job.
    void addButtons();
    void showMoves();

    turrets::Panel panel_;
    std::vector<Symmetry> moves_;
    StepList* list_;
    QWidget* takeBack_ = nullptr;
};

} // namespace gridwright::ui
