#pragma once

#include "games/games.h"
#include "games/proofs/wording.h"
#include "ui/board/scene.h"
#include "ui/model/puzzle_info.h"

namespace gridwright::ui {

/// A proof with the puzzle that it is about. It never changes once shared.
struct ShownProof {
    AnyState state;
    decltype(PuzzleInfo::proofScene) backdrop;
    proofs::Walkthrough walkthrough;
    Printed answer{}; ///< One that meets the claim. It has no scene if none is known.

    /// In the labels that are chosen now.
    std::unique_ptr<proofs::Wording> wording() const;
};

using ShownProofPtr = std::shared_ptr<const ShownProof>;

/// The position of one page, with its weights drawn in as `reveal` runs from 0 to 1.
ScenePtr proofScene(const ShownProofPtr& proof, int page, double reveal);

} // namespace gridwright::ui
