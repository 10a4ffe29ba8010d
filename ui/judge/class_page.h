#pragma once

#include "ui/judge/marks.h"
#include "ui/side/side_page.h"

#include <QPointer>

class QLabel;
class QListWidget;
class QTableView;
class QToolButton;

namespace gridwright::ui {

class MarksModel;

/// Checks folders of outputs against a test set, and shows a row for each in the board's place.
class ClassPage : public SidePage {
    Q_OBJECT

public:
    /// Where the user was, to come back to.
    struct Place {
        Marks marks{};
        int pupil = 0;
        int test = 0;
    };

    ClassPage(Workbench& bench, const Place& place);
    ~ClassPage() override;

    QWidget* stage() const override;
    StageFigure stageFigure() const override;
    Listing listing() const override;

signals:
    /// A check has begun or ended.
    void marked(const Marks& marks);
    /// The pupil has an output for the test.
    void outputChosen(const Place& place);

private:
    void showFailure(const QString& cause) override;
    void addTable();
    QToolButton* addFolder(const QString& label, const QString& question, Path Marks::*folder);
    void check(const Marks& folders);
    void showMarks(const Marks& marks);
    void showUnused(const QStringList& names);
    void choose(const QModelIndex& index);

    MarksModel* model_;
    QPointer<QWidget> stage_;
    QTableView* view_ = nullptr;
    QLabel* unusedCount_ = nullptr;
    QListWidget* unused_ = nullptr;
    QToolButton* tests_ = nullptr;
    QToolButton* outputs_ = nullptr;
    QLabel* status_ = nullptr;
    QLabel* invitation_ = nullptr;
    QLabel* legend_ = nullptr;
    QToolButton* copy_ = nullptr;
    QToolButton* again_ = nullptr;
};

} // namespace gridwright::ui
