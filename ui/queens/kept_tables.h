#pragma once

#include "games/queens/board_table.h"
#include "ui/shelf/shelf.h"

/// The tables of boards on the shelf. Safe on any thread.
namespace gridwright::ui {

BoardTable keptTable(Shelf& shelf, const TableQuestion& question);
void keepTable(Shelf& shelf, const BoardTable& table);

} // namespace gridwright::ui
