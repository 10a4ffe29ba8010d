#pragma once

#include "ui/side/side_page.h"

#include <gridwright/queens.h>

class QLabel;
class QSpinBox;

namespace gridwright::ui {

class StepList;

/// "Try it with fewer": the nearest misses of a chosen number of queens, and what each leaves.
class ClosestPage : public SidePage {
    Q_OBJECT

public:
    ClosestPage(Workbench& bench, queens::Puzzle puzzle);

    Listing listing() const override;

private:
    void showFailure(const QString& cause) override;
    void relabel() override;
    void search();
    void showMisses(const Result& misses, bool isFinal);
    bool isCutShort() const;
    Verdict describe(bool isFinal) const;

    const queens::Puzzle puzzle_;
    Result shown_; ///< The cost of an answer is the squares that it leaves.
    QSpinBox* queens_ = nullptr;
    QLabel* headline_ = nullptr;
    QLabel* detail_ = nullptr;
    StepList* list_;
};

} // namespace gridwright::ui
