#pragma once

#include "games/deduction.h"
#include "ui/board/scene.h"

namespace gridwright::ui {

/// What a hint, a deduction or a check points out. What a reason rests on is amber, what follows
/// from it is blue and dashed, and a fault is red and wears a badge.
struct Annotation {
    Grounds grounds{};
    std::optional<Region> step{};   ///< The step that follows.
    std::vector<Square> ruledOut{}; ///< The squares to cross out.
    std::vector<Region> faults{};
    double reveal = 1; ///< From 0 to 1, draws in the grounds and then what follows.

    bool operator==(const Annotation&) const = default;
};

/// `base` with the annotation drawn over it, or `base` itself if there is nothing to draw.
ScenePtr annotated(ScenePtr base, Annotation annotation);

} // namespace gridwright::ui
