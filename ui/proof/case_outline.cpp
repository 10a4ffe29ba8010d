#include "ui/proof/case_outline.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace gridwright::ui {

CaseOutline::CaseOutline() : cases_(new QStandardItemModel(this)) {
    setModel(cases_);
    setAccessibleName(tr("Cases"));
    setFrameShape(QFrame::NoFrame);
    setEditTriggers(NoEditTriggers);
    setFocusPolicy(Qt::TabFocus); // A click leaves the playback keys working.
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    // A deep outline scrolls sideways.
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
}

void CaseOutline::resizeEvent(QResizeEvent* event) {
    header()->setMinimumSectionSize(viewport()->width());
    QTreeView::resizeEvent(event);
}

void CaseOutline::setProof(const ShownProof& proof) {
    for (const proofs::Page& page : proof.walkthrough.pages) {
        auto* row = new QStandardItem;
        row->setData(static_cast<int>(rows_.size()));
        (page.parent == proofs::Page::noParent ? cases_->invisibleRootItem() : rows_[page.parent])
            ->appendRow(row);
        rows_.push_back(row);
    }
    retitle(proof);
}

void CaseOutline::retitle(const ShownProof& proof) {
    const std::unique_ptr<proofs::Wording> wording = proof.wording();
    for (std::size_t page = 0; page < rows_.size(); ++page)
        rows_[page]->setText(wording->title(proof.walkthrough.pages[page]));
}

void CaseOutline::showPage(int page) {
    const QScopedValueRollback following(isFollowing_, true);
    setCurrentIndex(rows_[page]->index());
    scrollTo(currentIndex());
}

// QTreeView tells a screen reader that its current row has the focus, wherever the focus is.
void CaseOutline::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    if (hasFocus())
        QTreeView::currentChanged(current, previous);
    else
        QAbstractItemView::currentChanged(current, previous); // NOLINT(*-parent-virtual-call)
    if (!isFollowing_ && current.isValid())
        emit picked(cases_->itemFromIndex(current)->data().toInt());
}

void CaseOutline::selectionChanged(const QItemSelection& selected,
                                   const QItemSelection& deselected) {
    if (hasFocus())
        QTreeView::selectionChanged(selected, deselected);
    else
        QAbstractItemView::selectionChanged(selected, deselected); // NOLINT(*-parent-virtual-call)
}

} // namespace gridwright::ui
