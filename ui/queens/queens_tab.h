#pragma once

#include "ui/tab/puzzle_tab.h"

class QCheckBox;
class QSpinBox;

namespace gridwright::ui {

class QueensTab : public PuzzleTab {
    Q_OBJECT

public:
    QueensTab();

protected:
    ScenePtr scene() const override;
    void apply(const Gesture& gesture) override;
    QString instructions() const override;
    void showState() override;

private:
    const format::QueensSheet& sheet() const;
    void setPuzzle(const QString& verb, const queens::Puzzle& puzzle);
    void resizeBoard();
    bool forbids(const Gesture& gesture) const;
    bool isOpen(Square square) const;
    queens::Puzzle editedBy(const Gesture& gesture) const;

    void addEditControls();
    void addResults();
    QCheckBox* addCondition(const QString& text, const QString& tip, bool queens::Puzzle::*flag);

    QSpinBox* rows_ = nullptr;
    QSpinBox* columns_ = nullptr;
    QButtonGroup* tools_ = nullptr;
    QWidget* clear_ = nullptr;
    QCheckBox* independent_ = nullptr;
    QCheckBox* unique_ = nullptr;
    QCheckBox* heat_ = nullptr;
};

} // namespace gridwright::ui
