#pragma once

#include <gridwright/turrets.h>

#include <vector>

/// The panel with these columns, where -1 leaves a row empty.
inline gridwright::turrets::Panel panelOf(const std::vector<int>& columns) {
    gridwright::turrets::Panel panel(static_cast<int>(columns.size()));
    for (int row = 0; row < panel.side(); ++row)
        if (columns[row] >= 0)
            panel.place({row, columns[row]});
    return panel;
}
