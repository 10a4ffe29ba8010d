#pragma once

#include "ui/model/workbench.h"

#include <QWidget>

class QToolButton;

namespace gridwright::ui {

/// The buttons above the board in Play.
class PlayTools : public QWidget {
    Q_OBJECT

public:
    explicit PlayTools(Workbench& bench);

    bool holdsPencil() const;
    bool holdsRing() const;
    /// They wait while the player's own board is not the one in sight. Only those show that
    /// the level has a use for.
    void refresh(bool isBoardInSight, Level level);

signals:
    void newPuzzleWanted();

private:
    Workbench& bench_;
    QToolButton* restart_;
    QToolButton* pencil_;
    QToolButton* ring_;
    QToolButton* suppose_;
    QToolButton* takeBack_;
    QToolButton* keep_;
};

} // namespace gridwright::ui
