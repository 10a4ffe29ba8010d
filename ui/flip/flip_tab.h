#pragma once

#include "ui/flip/flip_scene.h"
#include "ui/flip/flip_timeline.h"
#include "ui/flip/paint_tools.h"
#include "ui/model/puzzle_info.h"
#include "ui/tab/tab_of.h"

namespace gridwright::ui {

PuzzleInfo flipInfo();
std::vector<Example> flipBook();

/// A position with all that is needed to follow it, as Drawing::sceneOf gives.
FlipScene flipPosition(const FlipState& state, double win);

class MoveEstimate;
class MovesModel;
class ResultTable;
class TargetView;

class FlipTab : public TabOf<FlipGame, FlipTimeline> {
    Q_OBJECT

public:
    explicit FlipTab(Shelf& shelf);

    std::vector<Command> commands() override;
    AnyState blank() const override;

protected:
    ScenePtr editScene() const override;
    void edit(const Gesture& gesture) override;
    ScenePtr aidedScene(const FlipState& position, double win) const override;
    AnyState afterPlaying(const Gesture& gesture) const override;
    QString refusal(const Gesture& gesture) const override;
    QString instructions() const override;
    void showState() override;

private:
    void setPicture(const QString& verb, const flip::Picture& picture);
    void addEditControls();
    void addTools();
    void addSide();
    void randomise();

    const PaintTool& tool() const;
    flip::Picture editedBy(const Gesture& gesture) const;
    bool showsDotsInPlay() const;

    const std::vector<PaintTool> paintTools_ = PaintTool::all();
    QSpinBox* size_ = nullptr;
    QButtonGroup* tools_ = nullptr;
    const PaintTool* folded_ = nullptr; ///< The last one chosen from the menu.
    QAction* mirror_ = nullptr;
    MoveEstimate* estimate_ = nullptr;
    QAction* differences_ = nullptr;
    QAction* dots_ = nullptr;
    QCheckBox* corners_ = nullptr;
    MovesModel* moves_ = nullptr;
    ResultTable* table_ = nullptr;
    TargetView* target_ = nullptr;
};

} // namespace gridwright::ui
