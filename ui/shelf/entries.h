#pragma once

#include "ui/shelf/database.h"
#include "ui/shelf/entry.h"

/// The table of entries. Each list has the newest first, and leaves out what cannot be read.
namespace gridwright::ui::entries {

std::vector<Entry> withPuzzle(Database& database, const AnyState& state);
/// One at most.
std::vector<Entry> withPath(Database& database, const Path& path);
/// One at most.
std::vector<Entry> newest(Database& database, Kind kind);
/// Up to `most` of those that Recent lists and that were used before this time.
std::vector<Entry> listedBefore(Database& database, qint64 used, int most);

/// Stores the entry. It takes the place only of entries that have nothing which it lacks, and of
/// the one that it grew from.
void keep(Database& database, const Revision& revision);
void rename(Database& database, const Entry& entry, const QString& name);
/// With what was found about its puzzle, unless another entry has that too.
void remove(Database& database, const Entry& entry);

} // namespace gridwright::ui::entries
