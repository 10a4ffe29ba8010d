#pragma once

#include "ui/shelf/database.h"
#include "ui/shelf/entry.h"

/// The table of results. A puzzle has one, which all its entries and all windows share.
namespace gridwright::ui::findings {

std::optional<Finding> about(Database& database, const AnyPuzzle& puzzle);
/// Merges it with what is stored.
void keep(Database& database, const Finding& finding);
void remove(Database& database, const AnyPuzzle& puzzle);

} // namespace gridwright::ui::findings
