#pragma once

#include "ui/model/workbench.h"

#include <QWidget>

class QKeyEvent;
class QScrollBar;

namespace gridwright::ui {

class PlacementsModel;
class QueensAnswer;
class ResultTable;

/// The placements as a list or a gallery. It scrolls by itself, a page of the model at a time.
class PlacementsView : public QWidget {
    Q_OBJECT

public:
    explicit PlacementsView(Workbench& bench);

    void setGallery(bool gallery);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Delegate;

    const QueensAnswer* answer() const;
    int columns() const;
    int rowHeight() const;
    int wholeRowsShown() const;
    std::uint64_t totalRows() const;
    std::uint64_t lastFirstRow() const;
    /// A scroll bar counts in ints, so on a longer list one of its units is several rows.
    std::uint64_t rowsPerUnit() const;
    std::optional<Choice> targetOf(const QKeyEvent& key) const;

    void followChoice(bool reveal);
    void showFrom(std::uint64_t firstRow);

    Workbench& bench_;
    PlacementsModel* model_;
    ResultTable* table_;
    QScrollBar* scrollBar_;
    AnswerPtr shown_;
    Choice choice_ = 0;
    bool gallery_ = false;
    int wheelRemainder_ = 0;
};

} // namespace gridwright::ui
