#pragma once

#include "ui/proof/proof_page.h"

namespace gridwright::ui {

/// The board with the queens that a page of a proof supposes.
ScenePtr queensBackdrop(const QueensState& state, const proofs::Problem& problem,
                        const proofs::Page& page);

} // namespace gridwright::ui
