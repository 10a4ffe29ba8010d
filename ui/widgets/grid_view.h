#pragma once

#include <QHeaderView>
#include <QKeyEvent>
#include <QTableView>

namespace gridwright::ui {

/// A read-only table with headings, in the board's place. The arrows are its own.
class GridView : public QTableView {
public:
    GridView(const QString& name, QAbstractItemModel* model) {
        QTableView::setModel(model);
        setAccessibleName(name);
        setFrameShape(QFrame::NoFrame);
        setTabKeyNavigation(false);
        setSelectionMode(NoSelection);
        for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
            header->setSectionResizeMode(QHeaderView::Fixed);
            header->setSectionsClickable(false);
            header->setMinimumSectionSize(1);
            header->setDefaultAlignment(Qt::AlignCenter);
        }
    }

protected:
    bool event(QEvent* event) override {
        if (const auto* key = dynamic_cast<QKeyEvent*>(event);
            key && event->type() == QEvent::ShortcutOverride &&
            key->modifiers() == Qt::NoModifier && key->key() >= Qt::Key_Home &&
            key->key() <= Qt::Key_PageDown) {
            event->accept();
            return true;
        }
        return QTableView::event(event);
    }
};

} // namespace gridwright::ui
