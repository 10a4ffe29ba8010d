#pragma once

#include "ui/model/puzzle_supply.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace gridwright::ui {

/// The clock, and one note to the player: a hint, a lesson's guidance, or how their win went.
class CoachPanel : public QWidget {
    Q_OBJECT

public:
    CoachPanel(Workbench& bench, const PuzzleSupply& supply);

    void refresh();

private:
    void showClock();
    Slide note() const;

    Workbench& bench_;
    const PuzzleSupply& supply_;
    QLabel* name_;
    QLabel* clock_;
    QToolButton* pause_;
    QLabel* note_;
    QLabel* progress_;
};

} // namespace gridwright::ui
