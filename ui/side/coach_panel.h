#pragma once

#include "ui/model/puzzle_supply.h"

#include <QWidget>

class QLabel;

namespace gridwright::ui {

/// The clock, and one note to the player: a hint, a lesson's guidance, or how their win went.
class CoachPanel : public QWidget {
    Q_OBJECT

public:
    CoachPanel(Workbench& bench, const PuzzleSupply& supply);

    void refresh();

private:
    void showClock();
    QString note() const;
    QString winNote() const;

    Workbench& bench_;
    const PuzzleSupply& supply_;
    QLabel* name_;
    QLabel* clock_;
    QLabel* note_;
};

} // namespace gridwright::ui
