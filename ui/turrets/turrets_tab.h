#pragma once

#include "ui/tab/puzzle_tab.h"

class QSpinBox;

namespace gridwright::ui {

class PanelsModel;
class ResultTable;

class TurretsTab : public PuzzleTab {
    Q_OBJECT

public:
    TurretsTab();

protected:
    ScenePtr scene() const override;
    void apply(const Gesture& gesture) override;
    QString instructions() const override;
    void showState() override;

private:
    const format::TurretsSheet& sheet() const;
    const turrets::Panel& panel() const { return sheet().panels[sheet().current]; }
    /// The image on the board, if there is an answer. An edit changes what the user sees.
    turrets::Panel shownPanel() const;
    void setPanel(const QString& verb, const turrets::Panel& panel);
    void fill(const QString& verb, const turrets::Panel& start);
    void addPanel();
    void removePanel();

    void addEditControls();
    void addPanelList();
    void addResults();

    QSpinBox* size_ = nullptr;
    QWidget* complete_ = nullptr;
    QWidget* addPanel_ = nullptr;
    QWidget* pager_ = nullptr;
    PanelsModel* panels_ = nullptr;
    ResultTable* panelList_ = nullptr;
};

} // namespace gridwright::ui
