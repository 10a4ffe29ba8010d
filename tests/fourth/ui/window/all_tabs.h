#pragma once

#include "lamps_tab.h"
#include "ui/flip/flip_tab.h"
#include "ui/queens/queens_tab.h"
#include "ui/turrets/turrets_tab.h"

namespace gridwright::ui {

inline std::vector<PuzzleTab*> newTabs() {
    return {new FlipTab, new TurretsTab, new QueensTab, new LampsTab};
}

} // namespace gridwright::ui
