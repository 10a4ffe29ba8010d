#pragma once

#include "ui/model/puzzle_info.h"
#include "ui/tab/tab_of.h"
#include "ui/turrets/turrets_scene.h"
#include "ui/turrets/turrets_timeline.h"

namespace gridwright::ui {

PuzzleInfo turretsInfo();

/// A position with all that is needed to follow it, as Drawing::sceneOf gives.
TurretsScene turretsPosition(const TurretsState& state, double win);

class AnswersPanel;
class ImagesView;
class PanelsModel;
class ResultTable;

class TurretsTab : public TabOf<TurretsGame, TurretsTimeline> {
    Q_OBJECT

public:
    explicit TurretsTab(Shelf& shelf);

    std::vector<Command> commands() override;
    AnyState blank() const override;

protected:
    ScenePtr editScene() const override;
    void edit(const Gesture& gesture) override;
    ScenePtr aidedScene(const TurretsState& position, double win) const override;
    QString refusal(const Gesture& gesture) const override;
    QString instructions() const override;
    void showState() override;

private:
    const turrets::Panel& panel() const { return state().panel(); }
    bool blocks(const Gesture& gesture) const;
    turrets::Panel editedBy(const Gesture& gesture) const;
    /// With what an answer has made of it so far. An edit changes what the user sees.
    turrets::Panel shownPanel() const;
    void setPanel(const QString& verb, const turrets::Panel& panel);
    void replacePanel(const QString& verb, const AnyState& after);
    void fill(const QString& verb, const turrets::Panel& start);
    void addPanel();
    void removePanel();

    void addEditControls();
    void addPanelList();
    void openComposer();
    void selectShownPanel();
    void addResults();
    void drawAnswers();

    QSpinBox* size_ = nullptr;
    QButtonGroup* tools_ = nullptr;
    QAction* shading_ = nullptr;
    QButtonGroup* views_ = nullptr;
    AnswersPanel* gallery_ = nullptr;
    ImagesView* images_ = nullptr;
    QWidget* clear_ = nullptr;
    QWidget* fillRest_ = nullptr;
    QToolButton* addPanel_ = nullptr;
    Fold* options_ = nullptr;
    PanelsModel* panels_ = nullptr;
    ResultTable* panelList_ = nullptr;
};

} // namespace gridwright::ui
