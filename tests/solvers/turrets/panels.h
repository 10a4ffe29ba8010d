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

/// The plain search: every column of every empty row, with the checker as its only test.
inline void addCompletions(gridwright::turrets::Panel panel, int row,
                           std::vector<gridwright::turrets::Panel>& found) {
    if (!clashes(panel).empty())
        return;
    if (row == panel.side())
        return found.push_back(panel);
    if (panel.column(row))
        return addCompletions(panel, row + 1, found);
    for (int column = 0; column < panel.side(); ++column) {
        if (panel.isBlocked({row, column}))
            continue;
        panel.place({row, column});
        addCompletions(panel, row + 1, found);
    }
}
