#pragma once

#include "ui/proof/proof_page.h"

namespace gridwright::ui {

/// The panel with the turrets that a page of a proof supposes.
ScenePtr turretsBackdrop(const TurretsState& state, const proofs::Problem& problem,
                         const proofs::Page& page);

} // namespace gridwright::ui
