#pragma once

#include "games/region.h"
#include "games/wording.h"

/// The window speaks in the games' types.
namespace gridwright::ui {

using namespace games;

/// How every board names its rows and columns. Exports read it on their own threads.
Labels labels();
/// Also repaints every window.
void setLabels(Labels chosen);

} // namespace gridwright::ui
