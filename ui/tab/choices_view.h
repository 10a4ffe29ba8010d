#pragma once

#include "ui/model/workbench.h"
#include "ui/tab/choices_model.h"

#include <QWidget>

class QKeyEvent;
class QScrollBar;

namespace gridwright::ui {

class ResultTable;

/// A result's choices as a list or a gallery. It scrolls by itself, a page of the model at a time.
class ChoicesView : public QWidget {
    Q_OBJECT

public:
    ChoicesView(Workbench& bench, const QString& name);

    void setList(const ChoiceList& list);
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
    std::optional<Choice> targetOf(const QKeyEvent& key) const;

    void followChoice(bool reveal);
    void showFrom(std::uint64_t firstRow);

    Workbench& bench_;
    ChoicesModel* model_;
    ResultTable* table_;
    QScrollBar* scrollBar_;
    ChoiceList list_;
    Choice listed_ = 0;
    Labels labels_ = Labels::Own;
    Choice choice_ = 0;
    bool gallery_ = false;
    int wheelRemainder_ = 0;
};

} // namespace gridwright::ui
