#pragma once

#include "ui/shelf/shelf.h"

namespace gridwright::ui {

/// Moves what versions 1.0 and 1.1 kept to the shelf: the tabs of each window, the record and the
/// recent files. Each is deleted only once the shelf has it. Returns what the user should be told.
QStringList moveOldDataIn(Shelf& shelf);

} // namespace gridwright::ui
