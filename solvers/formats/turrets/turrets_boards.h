#pragma once

#include "formats/turrets/turrets_form.h"

/// The ways that chess players write a panel.
namespace gridwright::formats {

/// Forsyth-Edwards notation, a position on each line.
bool isFen(const Line& line);
PanelsReading readFen(Lines lines);

/// Squares such as `a3` or `Qb6`, whose ranks count from the bottom.
bool isChessList(const Line& line);
PanelsReading readChessList(Lines lines);

/// Whether the line has a Q or the like among other cells.
bool drawsTurret(const Line& line);
PanelsReading readDrawnBoards(Lines lines);

} // namespace gridwright::formats
