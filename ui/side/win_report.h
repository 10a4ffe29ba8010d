#pragma once

#include "ui/model/puzzle_supply.h"

#include <QCoreApplication>

namespace gridwright::ui {

/// What is said of the game on the board, and of its win.
class WinReport {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::WinReport)

public:
    WinReport(const Workbench& bench, const PuzzleSupply& supply)
        : bench_(bench), supply_(supply) {}

    /// As in "Today · Medium" or "Hard · F6H-R2718". Empty for a puzzle of the user's own.
    QString name() const;
    /// The time and the help, how they compare, and the streak.
    QString note() const;
    /// One line, which ends in the puzzle's ID or else its challenge.
    QString lineToShare() const;
    bool suggestsNextLevel() const;

private:
    QString effort() const;
    QString comparison(const PuzzleId& id) const;
    QStringList summaryOf(QDate day) const;

    const Workbench& bench_;
    const PuzzleSupply& supply_;
};

} // namespace gridwright::ui
