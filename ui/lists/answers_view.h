#pragma once

#include "ui/lists/answers_model.h"
#include "ui/model/workbench.h"

#include <QWidget>

class QKeyEvent;
class QScrollBar;

namespace gridwright::ui {

class ResultTable;

/// A result's answers as a list or a gallery. It scrolls by itself, a page of the model at a time.
class AnswersView : public QWidget {
    Q_OBJECT

public:
    AnswersView(Workbench& bench, const QString& name);

    void setList(const AnswerList& list);
    void setGallery(bool gallery);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Delegate;

    int columns() const;
    int rowHeight() const;
    int wholeRowsShown() const;
    std::uint64_t totalRows() const;
    std::uint64_t lastFirstRow() const;
    /// A scroll bar counts in ints, so on a longer list one of its units is several rows.
    std::uint64_t rowsPerUnit() const;
    std::optional<AnswerIndex> targetOf(const QKeyEvent& key) const;

    void followSelection(bool reveal);
    void showFrom(std::uint64_t firstRow);

    Workbench& bench_;
    AnswersModel* model_;
    ResultTable* table_;
    QScrollBar* scrollBar_;
    AnswerList list_;
    AnswerIndex listed_ = 0;
    Labels labels_ = Labels::Own;
    AnswerIndex selected_ = 0;
    bool gallery_ = true;
    int wheelRemainder_ = 0;
};

} // namespace gridwright::ui
