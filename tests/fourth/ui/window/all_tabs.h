#pragma once

#include "lamps_tab.h"
#include "ui/flip/flip_tab.h"
#include "ui/queens/queens_tab.h"
#include "ui/turrets/turrets_tab.h"

namespace gridwright::ui {

inline std::vector<PuzzleTab*> newTabs(Shelf& shelf) {
    return {new FlipTab(shelf), new TurretsTab(shelf), new QueensTab(shelf), new LampsTab(shelf)};
}

} // namespace gridwright::ui
