#pragma once

#include "games/queens/board_table.h"
#include "ui/look/names.h"
#include "ui/shelf/store.h"

/// The tables of boards on the shelf. For a worker.
namespace gridwright::ui {

BoardTable keptTable(Store& store, const TableQuestion& question, const std::stop_token& stop);
void keepTable(Store& store, const BoardTable& table);

} // namespace gridwright::ui
