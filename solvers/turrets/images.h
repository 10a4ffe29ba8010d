#pragma once

#include <gridwright/turrets.h>

#include <span>

namespace gridwright::turrets {

/// The image without its blocked squares, which a search has no need to move.
Panel imageOfTurrets(const Panel& panel, Symmetry symmetry);

/// Whether none of these symmetries makes a lexicographically smaller panel of a full one.
bool isLeast(const Panel& panel, std::span<const Symmetry> group);

} // namespace gridwright::turrets
