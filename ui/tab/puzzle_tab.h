#pragma once

#include "ui/board/board_input.h"
#include "ui/board/board_view.h"
#include "ui/model/keeper.h"
#include "ui/side/side_panel.h"

#include <QVariantAnimation>

namespace gridwright::ui {

class Caption;
class MainButton;
class PlayTools;

/// The frame that every tab shares: controls above, the board and playback, the side panel beside.
/// A puzzle adds its own widgets to the areas, and says what gestures do and what the board shows.
class PuzzleTab : public QWidget {
    Q_OBJECT

public:
    ~PuzzleTab() override;

    Workbench& bench() { return bench_; }
    const Workbench& bench() const { return bench_; }
    PuzzleSupply& supply() { return supply_; }
    const PuzzleSupply& supply() const { return supply_; }
    Keeper& keeper() { return keeper_; }
    BoardView& board() const { return *board_; }
    SidePanel& side() const { return *side_; }

    struct Command {
        QString text;
        std::function<void()> act;
        std::function<bool()> applies{};
        QKeySequence key{};
        std::function<ScenePtr()> preview{}; ///< Shown while its item is pointed at.
    };
    /// What this puzzle adds to the Puzzle menu in Edit.
    virtual std::vector<Command> commands() { return {}; }
    /// What New gives: a puzzle of the present size with nothing on it.
    virtual AnyState blank() const = 0;
    /// Its switches for the help that Play draws on the board.
    const QList<QAction*>& aids() const { return aids_; }
    /// Nothing, if the puzzle's whole answer is what the tab shows.
    virtual std::optional<Listing> listing() const;
    /// What is playing, with all that the tab draws on it.
    virtual TimelinePtr shownTimeline() const { return bench_.timeline(); }
    void openMaker();

    /// Gives the board the keyboard, with the arrows and Space working the playback.
    void focusBoard();
    /// Whether the workbench or a page is working something out.
    bool isBusy() const;
    void stop();
    /// In Play, it shows the reasons.
    void solve();
    /// Takes the place of whatever the board shows. Null ends that.
    void setPreview(ScenePtr scene);

signals:
    void newPuzzleWanted();
    void libraryWanted();

protected:
    struct Areas {
        QBoxLayout* editControls = nullptr;
        QBoxLayout* leftOfBoard = nullptr;
        QBoxLayout* besideBoard = nullptr; ///< On the board's own card.
    };

    PuzzleTab(Shelf& shelf, PuzzleInfo info, Drawing drawing);

    const Areas& areas() const { return areas_; }
    const std::optional<Gesture>& gesture() const { return input_.gesture(); }
    /// The last line of a subclass's constructor.
    void start();
    void refresh();
    /// Its setting is remembered.
    QAction* addAid(const QString& key, const QString& text, bool usual);
    const PlayTools& playTools() const { return *playTools_; }

    /// What the board shows in Edit, a gesture in progress included.
    virtual ScenePtr editScene() const = 0;
    virtual void edit(const Gesture& gesture) = 0;
    virtual ScenePtr playScene(const AnyState& state, double win) const = 0;
    /// What the gesture does in Play. As it stands, it places, moves and crosses out pieces.
    virtual AnyState afterPlaying(const Gesture& gesture) const;
    /// Why a gesture in Play did nothing.
    virtual QString refusal(const Gesture& gesture) const = 0;
    /// How to use the board, shown while there is no step to describe.
    virtual QString instructions() const = 0;
    /// Brings the puzzle's own widgets up to date.
    virtual void showState() = 0;

    bool event(QEvent* event) override;

private:
    QWidget* makeControls();
    QWidget* makeBoardCard();
    void addOffers();
    void followBoard();
    void finishGesture(const Gesture& finished);
    ScenePtr scene() const;
    QString prompt() const;
    void refreshBoard();
    void showMode();
    void showStage();
    void showCaption();

    Workbench bench_;
    PuzzleSupply supply_;
    Keeper keeper_{bench_};
    BoardView* board_;
    BoardInput input_;
    SidePanel* side_;
    Areas areas_;
    PlayTools* playTools_ = nullptr;
    QWidget* playbackBar_ = nullptr;
    QLabel* pausedSign_ = nullptr;
    QList<QAction*> aids_;
    QButtonGroup* modes_ = nullptr;
    MainButton* mainButton_ = nullptr;
    Caption* caption_ = nullptr;
    QVariantAnimation win_;
    ScenePtr preview_;
};

} // namespace gridwright::ui
