#pragma once

#include "ui/model/workbench.h"
#include "ui/tab/choices_model.h"

#include <QWidget>

namespace gridwright::ui {

class ChoicesView;
class SymmetryRow;

/// A list or gallery of a result's choices, with the symmetry of the one on the board.
class ChoicesPanel : public QWidget {
public:
    /// `listOf` is called for each new result that has choices.
    ChoicesPanel(Workbench& bench, const QString& name, std::function<ChoiceList()> listOf);

    void setGallery(bool gallery);

private:
    ChoicesView* view_ = nullptr;
    SymmetryRow* symmetry_ = nullptr;
    ResultPtr shown_;
};

} // namespace gridwright::ui
