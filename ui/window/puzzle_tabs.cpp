#include "ui/window/puzzle_tabs.h"

#include "ui/flip/flip_tab.h"
#include "ui/look/icons.h"
#include "ui/queens/queens_tab.h"
#include "ui/turrets/turrets_tab.h"

#include <QTabBar>

namespace gridwright::ui {

PuzzleTabs::PuzzleTabs() : tabs_{new FlipTab, new TurretsTab, new QueensTab} {
    setDocumentMode(true);
    setIconSize({20, 20});
    tabBar()->setAccessibleName(tr("Puzzles"));
    for (PuzzleTab* tab : tabs_) {
        const PuzzleInfo info = tab->bench().rules().info();
        addTab(tab, icon(info.icon), info.name);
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

PuzzleTab* PuzzleTabs::generating(const PuzzleId& id) const {
    for (PuzzleTab* tab : tabs_) {
        const PuzzleInfo info = tab->bench().rules().info();
        if (id.letter == info.idLetter && id.size >= info.smallestGenerated &&
            id.size <= info.largestGenerated)
            return tab;
    }
    return nullptr;
}

} // namespace gridwright::ui
