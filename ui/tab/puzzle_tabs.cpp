#include "ui/tab/puzzle_tabs.h"

#include "ui/look/theme.h"

#include <QTabBar>

namespace gridwright::ui {

PuzzleTabs::PuzzleTabs(std::vector<PuzzleTab*> tabs) : tabs_(std::move(tabs)) {
    setDocumentMode(true);
    tabBar()->setAccessibleName(tr("Puzzles"));
    for (PuzzleTab* tab : tabs_) {
        addTab(tab, icon(tab->bench().info().icon), nameOf(tab->bench().kind()));
        connect(&tab->bench(), &Workbench::changed, this, &PuzzleTabs::currentStateChanged);
    }
    connect(this, &QTabWidget::currentChanged, this, [this] {
        for (PuzzleTab* tab : tabs_)
            tab->bench().playback().settle();
        if (!tabBar()->hasFocus())
            current().focusBoard();
        emit currentStateChanged();
    });
}

} // namespace gridwright::ui
