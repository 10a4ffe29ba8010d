#pragma once

#include "games/queens/board_table.h"
#include "ui/side/side_page.h"
#include "ui/widgets/controls.h"

#include <QPointer>

class QTableView;

namespace gridwright::ui {

class TableModel;

/// Fills a grid of rows by columns with least numbers or counts, in the board's place.
class TablePage : public SidePage {
    Q_OBJECT

public:
    explicit TablePage(Workbench& bench);
    ~TablePage() override;

    QWidget* stage() const override;
    StageFigure stageFigure() const override;
    Listing listing() const override;

signals:
    void boardChosen(gridwright::BoardSize size, bool independent);

private:
    void showFailure(const QString& cause) override;
    QString shortfall() const;
    void addTable();
    void addControls();
    void ask();
    void fill(std::chrono::duration<double> turn);
    void showStatus(const QString& doing = {});

    TableQuestion question_;
    TableModel* model_;
    QPointer<QTableView> view_;
    QSpinBox* rows_ = nullptr;
    QSpinBox* columns_ = nullptr;
    QButtonGroup* shows_ = nullptr;
    QCheckBox* independent_ = nullptr;
    QLabel* status_ = nullptr;
    QLabel* surprises_ = nullptr;
    QWidget* more_ = nullptr;
    std::chrono::duration<double> turn_{}; ///< The time for each board.
    bool isSettled_ = false;
};

} // namespace gridwright::ui
