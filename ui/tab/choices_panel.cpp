#include "ui/tab/choices_panel.h"

#include "ui/tab/choices_view.h"
#include "ui/tab/symmetry_row.h"

#include <QBoxLayout>

namespace gridwright::ui {

ChoicesPanel::ChoicesPanel(Workbench& bench, const QString& name,
                           std::function<ChoiceList()> listOf) {
    // Connected before the parts are made, so that they have the new list when they hear of it.
    connect(&bench, &Workbench::changed, this, [this, &bench, listOf = std::move(listOf)] {
        if (std::exchange(shown_, bench.result()) == bench.result())
            return;
        const ChoiceList list = bench.choices() > 0 ? listOf() : ChoiceList();
        view_->setList(list);
        symmetry_->setList(list);
    });
    view_ = new ChoicesView(bench, name);
    symmetry_ = new SymmetryRow(bench);
    QBoxLayout* column = columnIn(this);
    column->addWidget(view_, 1);
    column->addWidget(symmetry_);
}

void ChoicesPanel::setGallery(bool gallery) {
    view_->setGallery(gallery);
}

} // namespace gridwright::ui
