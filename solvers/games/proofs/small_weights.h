#pragma once

#include "games/proofs/tally.h"

namespace gridwright::games::proofs {

/// Weights that close the case as `weights` do, and are as easy to add up as could be found:
/// those of which a choice collects least. `patience` is in steps of search.
Weights smallWeights(const Incidence& incidence, const Weights& weights, int patience);

} // namespace gridwright::games::proofs
