#pragma once

#include "ui/shelf/database.h"
#include "ui/shelf/entry.h"

/// The table of results. A puzzle has one, which all its entries and all windows share. A long list
/// is slow to pack and unpack, so that is done with no connection open.
namespace gridwright::ui::findings {

struct Packed {
    QByteArray body{};  ///< Empty if there is nothing to keep.
    bool isOwn = false; ///< All that it claims was proved on this computer.

    bool operator==(const Packed&) const = default;
};

/// With all that `old` knows too.
Packed packed(const Finding& finding, const Packed& old);
std::optional<Finding> unpacked(const Packed& kept, const AnyPuzzle& puzzle);

Packed load(Database& database, const AnyPuzzle& puzzle);
/// Past a limit on their size, the oldest results go.
void store(Database& database, const AnyPuzzle& puzzle, const Packed& kept);
void remove(Database& database, const AnyPuzzle& puzzle);

} // namespace gridwright::ui::findings
