#pragma once

#include "games/wording.h"
#include "ui/look/names.h"

namespace gridwright::ui {

/// How every board names its rows and columns. Exports read it on their own threads.
Labels labels();
/// Also repaints every window.
void setLabels(Labels chosen);

} // namespace gridwright::ui
