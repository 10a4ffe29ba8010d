#pragma once

#include "games/games.h"
#include "games/proofs/wording.h"
#include "ui/board/scene.h"

namespace gridwright::ui {

/// Draws the puzzle's own board under a page, with what the page supposes.
using Backdrop = std::function<ScenePtr(const AnyState& given, const proofs::Problem& problem,
                                        const proofs::Page& page)>;

/// A proof with the puzzle that it is about. It never changes once shared.
struct ShownProof {
    AnyState state;
    Backdrop backdrop;
    proofs::Walkthrough walkthrough;

    /// In the labels that are chosen now.
    std::unique_ptr<proofs::Wording> wording() const;
};

using ShownProofPtr = std::shared_ptr<const ShownProof>;

/// The position of one page, with its weights drawn in as `reveal` runs from 0 to 1.
ScenePtr proofScene(const ShownProofPtr& proof, int page, double reveal);

} // namespace gridwright::ui
