#pragma once

#include "ui/side/side_page.h"

class QLabel;

namespace gridwright::ui {

class StepList;

/// Plays the whole chain of reasons that solves the puzzle. The player's own steps stay as they
/// are.
class SolutionPage : public SidePage {
    Q_OBJECT

public:
    explicit SolutionPage(Workbench& bench);

    void stop() override { emit closeWanted(); }

private:
    void showFailure(const QString& cause) override;
    void relabel() override;
    void showReasons(const std::vector<Reason>& reasons, const Par& par);

    QLabel* summary_;
    StepList* list_;
};

} // namespace gridwright::ui
