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
    /// The first of the closest placements, and a line of text for each.
    struct Misses {
        queens::Closest closest;
        std::vector<queens::Placement> placements{};
        QStringList rows{};
    };

    void showFailure(const QString& cause) override;
    void search();
    void showMisses(const Misses& misses, bool isFinal);
    bool isCutShort(const Misses& misses) const;
    Verdict describe(const Misses& misses, bool isFinal) const;

    const queens::Puzzle puzzle_;
    Misses shown_;
    QSpinBox* queens_ = nullptr;
    QLabel* headline_ = nullptr;
    QLabel* detail_ = nullptr;
    StepList* list_;
};

} // namespace gridwright::ui
