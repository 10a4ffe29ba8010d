#pragma once

#include "formats/puzzle_file.h"

#include <QByteArray>
#include <QStringList>

#include <span>
#include <string>

namespace gridwright::formats {

/// The versioned `.gridwright` form, which keeps everything.
QByteArray toJson(const PuzzleFile& file);

/// The contest's input form.
QByteArray toContestText(const AnyState& state);

/// What toContestText() would drop, as the items of a list, such as "The pinned squares".
QStringList droppedByContestText(const PuzzleFile& file);

/// The contest's output forms. They append, so that a long listing can reuse one buffer.
void appendMoves(std::string& out, std::span<const flip::Move> moves);
void appendImages(std::string& out, const turrets::Panel& panel);
void appendPlacement(std::string& out, std::span<const Square> queens);

/// One line of the contest's input form: the side, then the columns, with `-` for an empty row.
void appendPanel(std::string& out, const turrets::Panel& panel);

} // namespace gridwright::formats
