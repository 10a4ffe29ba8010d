#pragma once

#include "ui/lists/answers_model.h"
#include "ui/model/workbench.h"

#include <QWidget>

class QBoxLayout;

namespace gridwright::ui {

class AnswersView;
class SymmetryRow;

/// A gallery or list of a result's answers, with the symmetry of the one on the board.
class AnswersPanel : public QWidget {
public:
    /// `listOf` is called for each new result that has answers. The symmetry goes in `options`.
    AnswersPanel(Workbench& bench, const QString& name, std::function<AnswerList()> listOf,
                 QBoxLayout& options);

    void setGallery(bool gallery);

private:
    AnswersView* view_ = nullptr;
    SymmetryRow* symmetry_ = nullptr;
    ResultPtr shown_;
};

/// Goes to the next, the previous or any numbered one of a result's answers, counted from 1.
class Pager : public QWidget {
    Q_OBJECT

public:
    Pager(Workbench& bench, const QString& name);
};

} // namespace gridwright::ui
