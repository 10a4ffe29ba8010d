#pragma once

#include "ui/model/coach.h"

#include <QWidget>

namespace gridwright::ui {

/// The Hint button, what it says, and a button that does as it says. After a game, the way on.
class HintPanel : public QWidget {
    Q_OBJECT

public:
    explicit HintPanel(Coach& coach);

signals:
    void newPuzzleWanted();
};

} // namespace gridwright::ui
