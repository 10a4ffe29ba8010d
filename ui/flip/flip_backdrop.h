#pragma once

#include "ui/proof/proof_page.h"

namespace gridwright::ui {

/// The picture as the moves that a page of a proof supposes leave it.
ScenePtr flipBackdrop(const FlipState& state, const proofs::Problem& problem,
                      const proofs::Page& page);

} // namespace gridwright::ui
