#pragma once

#include "games/region.h"
#include "games/wording.h"

namespace gridwright::ui {

// The window speaks in the games' types.
using namespace games;

/// How every board names its rows and columns. Exports read it on their own threads.
Labels labels();
/// Also repaints every window.
void setLabels(Labels chosen);

} // namespace gridwright::ui
