#pragma once

#include "ui/judge/submission.h"
#include "ui/side/side_page.h"

class QLabel;

namespace gridwright::ui {

class Offers;
class StepList;
class VerdictText;

/// The verdict on a program's output for the open puzzle, and its faults one by one on the board.
class JudgePage : public SidePage {
    Q_OBJECT

public:
    /// `untouched` is what the board shows now.
    JudgePage(Workbench& bench, const Submission& submission, ScenePtr untouched);

signals:
    /// The user chose to open the text after all.
    void openWanted(const formats::Reading& reading);

private:
    void showFailure(const QString& cause) override;
    void showFindings(const Findings& findings);
    void offer(const formats::Reading& reading, Ruling ruling);

    ScenePtr untouched_;
    VerdictText* verdict_ = nullptr;
    StepList* faults_;
    QLabel* cited_ = nullptr;
    Offers* offers_;
};

} // namespace gridwright::ui
