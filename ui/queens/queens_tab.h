#pragma once

#include "ui/model/puzzle_info.h"
#include "ui/queens/queens_scene.h"
#include "ui/queens/queens_timeline.h"
#include "ui/tab/tab_of.h"

namespace gridwright::ui {

PuzzleInfo queensInfo();

/// A position with all that is needed to follow it, as Drawing::sceneOf gives.
QueensScene queensPosition(const QueensState& state, double win);

class QueensTab : public TabOf<QueensGame, QueensTimeline> {
    Q_OBJECT

public:
    explicit QueensTab(Shelf& shelf);

    std::vector<Command> commands() override;
    AnyState blank() const override;
    std::optional<Listing> listing() const override;
    TimelinePtr shownTimeline() const override;

protected:
    ScenePtr editScene() const override;
    void edit(const Gesture& gesture) override;
    ScenePtr aidedScene(const QueensState& position, double win) const override;
    QString refusal(const Gesture& gesture) const override;
    QString instructions() const override;
    void showState() override;

private:
    void setPuzzle(const QString& verb, const queens::Puzzle& puzzle);
    void resizeBoard();
    void openTable();
    void countHeat();
    bool forbids(const Gesture& gesture) const;
    queens::Puzzle editedBy(const Gesture& gesture) const;

    void addEditControls();
    void addResults();
    QCheckBox* addCondition(QBoxLayout& layout, const QString& text, const QString& tip,
                            bool queens::Puzzle::*flag);

    QSpinBox* rows_ = nullptr;
    QSpinBox* columns_ = nullptr;
    QButtonGroup* tools_ = nullptr;
    QWidget* clear_ = nullptr;
    QCheckBox* independent_ = nullptr;
    QCheckBox* unique_ = nullptr;
    QCheckBox* heat_ = nullptr;
    QAction* dots_ = nullptr;
    QAction* seers_ = nullptr;
    Fold* options_ = nullptr;
    QWidget* listOptions_ = nullptr;
    std::optional<HeatMap> heatMap_;
    ResultPtr counted_;
    Job counting_;
};

} // namespace gridwright::ui
