#pragma once

#include "ui/flip/flip_tab.h"
#include "ui/queens/queens_tab.h"
#include "ui/turrets/turrets_tab.h"

namespace gridwright::ui {

/// One for each game, in the order of all_games.h.
inline std::vector<PuzzleTab*> newTabs(Shelf& shelf) {
    return {new FlipTab(shelf), new TurretsTab(shelf), new QueensTab(shelf)};
}

} // namespace gridwright::ui
