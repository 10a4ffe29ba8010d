#include "ui/lists/symmetry_row.h"

#include <QBoxLayout>

namespace gridwright::ui {

SymmetryRow::SymmetryRow(Workbench& bench) : bench_(bench) {
    QBoxLayout* row = rowIn(this);
    name_ = addText(*row, QPalette::PlaceholderText);
    name_->setObjectName("symmetry");
    name_->setWordWrap(false);
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->setStretch(0, 1);
    only_ = addSwitch(*row, tr("Only symmetric"),
                      tr("List only those that a turn or a mirror leaves as they are"));
    connect(only_, &QCheckBox::toggled, this, &SymmetryRow::narrow);
    connect(&bench, &Workbench::changed, this, &SymmetryRow::showSymmetry);
}

void SymmetryRow::setList(const AnswerList& list) {
    list_ = list;
    showSymmetry();
    if (only_->isChecked())
        narrow();
}

void SymmetryRow::showSymmetry() {
    if (bench_.selected() < list_.length)
        name_->setText(describeSymmetry(list_.size, list_.piecesOf(bench_.selected())));
}

void SymmetryRow::narrow() {
    job_.cancel();
    if (!only_->isChecked() || list_.length == 0)
        return bench_.narrowAnswers(std::nullopt);
    job_.start(
        [list = list_](const std::stop_token& stop) {
            return findSymmetric(list.size, list.walk, Deadline({.stop = stop}));
        },
        [this](const SymmetricAnswers& symmetric) {
            bench_.narrowAnswers(symmetric.found);
            emit bench_.remark(
                (symmetric.searched < list_.length ? tr("Symmetric: %1 of the first %2.")
                                                   : tr("Symmetric: %1 of %2."))
                    .arg(grouped(symmetric.found.size()), grouped(symmetric.searched)));
        });
}

} // namespace gridwright::ui
