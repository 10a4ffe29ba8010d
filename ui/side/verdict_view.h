#pragma once

#include "ui/model/workbench.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace gridwright::ui {

class VerdictText;

/// Says what is known: of the answer, of a running search, or of the player's position.
class VerdictView : public QWidget {
    Q_OBJECT

public:
    explicit VerdictView(Workbench& bench);

private:
    Verdict verdict() const;
    void showState();

    Workbench& bench_;
    VerdictText* text_;
    QProgressBar* progress_;
    QLabel* time_;
};

} // namespace gridwright::ui
