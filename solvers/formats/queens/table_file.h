#pragma once

#include "games/queens/board_table.h"

#include <QByteArray>

/// What tables of boards have found, as `table --checkpoint` and the shelf keep it. Each board
/// stands by itself, so a table of any range starts from all that the others have found.
namespace gridwright::formats {

/// The table, with all that the bytes know of it. They may be empty. Throws FileError if they are
/// damaged, or are for another `count` or `independent`.
games::BoardTable readTable(const QByteArray& kept, const games::TableQuestion& question);

/// What the bytes and the table know between them. Throws likewise.
QByteArray withTable(const QByteArray& kept, const games::BoardTable& table);

} // namespace gridwright::formats
