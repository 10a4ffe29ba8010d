#pragma once

#include "ui/flip/flip_scene.h"
#include "ui/tab/puzzle_tab.h"

class QCheckBox;
class QSpinBox;

namespace gridwright::ui {

class FlipTimeline;
class MovesModel;
class ResultTable;
class TargetView;

class FlipTab : public PuzzleTab {
    Q_OBJECT

public:
    FlipTab();

protected:
    ScenePtr scene() const override;
    void apply(const Gesture& gesture) override;
    QString instructions() const override;
    void showState() override;

private:
    const format::FlipSheet& sheet() const;
    const FlipTimeline* timeline() const;
    void setPicture(const QString& verb, const flip::Picture& picture);
    void addEditControls();
    void addSide();
    void randomise();

    bool dragsSquare(const Gesture& gesture) const;
    flip::Move squareOf(const Gesture& gesture) const;
    flip::Picture editedBy(const Gesture& gesture) const;
    FlipScene plainScene() const;

    QSpinBox* size_ = nullptr;
    QButtonGroup* tools_ = nullptr;
    QCheckBox* differences_ = nullptr;
    QCheckBox* corners_ = nullptr;
    QLabel* cornersNote_ = nullptr;
    MovesModel* moves_ = nullptr;
    ResultTable* table_ = nullptr;
    TargetView* target_ = nullptr;
};

} // namespace gridwright::ui
