#pragma once

#include <gridwright/turrets.h>

namespace gridwright::games {

/// The panels of a file, and the player's work on the current one, oldest first.
struct TurretsState {
    std::vector<turrets::Panel> panels; ///< Never empty.
    int current = 0;
    std::vector<Square> played{}; ///< One at most in each empty row.
    std::vector<Square> marks{};  ///< Crossed out in pencil. Distinct, and without a turret.

    const turrets::Panel& panel() const { return panels[current]; }
    bool operator==(const TurretsState&) const = default;
};

/// An answer as a file keeps it.
struct SavedImages {
    std::vector<turrets::Panel> images; ///< The eight of the current panel, or of a completion.

    bool operator==(const SavedImages&) const = default;
};

} // namespace gridwright::games
