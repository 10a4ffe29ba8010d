#pragma once

#include "ui/board/board_input.h"
#include "ui/board/board_view.h"
#include "ui/model/workbench.h"

#include <QWidget>

class QBoxLayout;
class QButtonGroup;
class QLabel;
class QPushButton;

namespace gridwright::ui {

/// The frame that every tab shares: controls above, the board and playback, results beside.
/// A puzzle adds its own widgets to the areas, and says what gestures do and what the board shows.
class PuzzleTab : public QWidget {
    Q_OBJECT

public:
    Workbench& bench() { return bench_; }
    const Workbench& bench() const { return bench_; }
    BoardView& board() const { return *board_; }

    /// Gives the board the keyboard, with the arrows and Space working the playback.
    void focusBoard();

signals:
    void newPuzzleWanted();

protected:
    struct Areas {
        QBoxLayout* editControls = nullptr;
        QBoxLayout* playControls = nullptr;
        QBoxLayout* leftOfBoard = nullptr;
        QBoxLayout* playback = nullptr;
        QBoxLayout* editSide = nullptr; ///< Under the verdict, in Edit.
        QBoxLayout* results = nullptr;  ///< In editSide, while there is an answer to play.
        QBoxLayout* side = nullptr;     ///< At the foot of the side, in both modes.
    };

    PuzzleTab(std::unique_ptr<const Rules> rules, ScenePtr blank);

    const Areas& areas() const { return areas_; }
    const std::optional<Gesture>& gesture() const { return input_.gesture(); }
    /// The last line of a subclass's constructor.
    void start();
    void refresh();
    void refreshBoard();

    /// What the board shows now, a gesture in progress included.
    virtual ScenePtr scene() const = 0;
    virtual void apply(const Gesture& gesture) = 0;
    /// How to use the board, shown while there is no step to describe.
    virtual QString instructions() const = 0;
    /// Brings the puzzle's own widgets up to date.
    virtual void showState() = 0;

private:
    QWidget* makeControls();
    QWidget* makeBoardCard();
    QWidget* makeSide();
    void showMode();
    void showCaption();

    Workbench bench_;
    BoardView* board_;
    BoardInput input_;
    Areas areas_;
    QButtonGroup* modes_ = nullptr;
    QPushButton* solve_ = nullptr;
    QLabel* caption_ = nullptr;
    QLabel* puzzleId_ = nullptr;
    QWidget* hints_ = nullptr;
};

} // namespace gridwright::ui
