#include "ui/lists/answers_panel.h"

#include "ui/lists/answers_view.h"
#include "ui/lists/symmetry_row.h"

#include <QBoxLayout>

namespace gridwright::ui {

AnswersPanel::AnswersPanel(Workbench& bench, const QString& name,
                           std::function<AnswerList()> listOf, QBoxLayout& options) {
    // Connected before the parts are made, so that they have the new list when they hear of it.
    connect(&bench, &Workbench::changed, this, [this, &bench, listOf = std::move(listOf)] {
        if (std::exchange(shown_, bench.result()) == bench.result())
            return;
        const AnswerList list = bench.answerCount() > 0 ? listOf() : AnswerList();
        view_->setList(list);
        symmetry_->setList(list);
    });
    view_ = new AnswersView(bench, name);
    symmetry_ = new SymmetryRow(bench);
    columnIn(this)->addWidget(view_, 1);
    options.addWidget(symmetry_);
}

void AnswersPanel::setGallery(bool gallery) {
    view_->setGallery(gallery);
}

} // namespace gridwright::ui
