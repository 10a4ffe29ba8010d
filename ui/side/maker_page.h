#pragma once

#include "games/making.h"
#include "ui/side/side_page.h"

class QButtonGroup;

namespace gridwright::ui {

class VerdictText;

/// Grades the puzzle as it is edited, and can make it fair.
class MakerPage : public SidePage {
    Q_OBJECT

public:
    explicit MakerPage(Workbench& bench);

    static void copyChallenge(Workbench& bench);

    bool followsEdits() const override { return true; }
    /// The steps of the chosen solution that the other lacks.
    Annotation annotation() const override;

private:
    void regrade();
    void makeFair();
    void showFailure(const QString& cause) override;

    Grade grade_;
    VerdictText* verdict_;
    QButtonGroup* rivals_ = nullptr;
    QButtonGroup* levels_ = nullptr;
    Job grading_; ///< Not the page's own, which would turn the main button at every edit.
};

} // namespace gridwright::ui
