#pragma once

#include "games/queens/board_table.h"
#include "ui/shelf/shelf.h"

/// The tables of boards on the shelf. Each board is kept by itself, so a table of any range starts
/// from all that the others have found. Safe on any thread.
namespace gridwright::ui {

BoardTable keptTable(Shelf& shelf, const TableQuestion& question);
void keepTable(Shelf& shelf, const BoardTable& table);

} // namespace gridwright::ui
