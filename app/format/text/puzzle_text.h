#pragma once

#include "format/reader.h"
#include "format/text/contest_panels.h"
#include "format/text/data_lines.h"

/// The text forms of each puzzle. Every reader needs at least one line.
namespace gridwright::format {

/// Reads the lines as the puzzle that they look like.
Reading readAnyText(Lines lines, const ReadOptions& options);

/// A drawn picture, or a list of moves.
Reading readFlipText(Lines lines, const ReadOptions& options);
bool isMoveList(Lines lines);

struct PanelsReading {
    std::vector<SourcedPanel> panels;
    Form form = Form::Other;
    QStringList notes{};
};

/// Any number of panels, even none.
PanelsReading readPanels(Lines lines);
Reading readTurretsText(Lines lines, const ReadOptions& options);

/// The size of a board, or a list of placements.
Reading readQueensText(Lines lines, const ReadOptions& options);
bool isPlacementList(Lines lines);

/// The open sheet, if there is one of this type.
template <typename PuzzleSheet>
const PuzzleSheet* openSheet(const ReadOptions& options) {
    return options.open ? std::get_if<PuzzleSheet>(&*options.open) : nullptr;
}

} // namespace gridwright::format
