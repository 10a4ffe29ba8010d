#pragma once

#include "games/proofs/step.h"

#include <gridwright/search.h>

namespace gridwright::games::proofs {

/// Takes the next steps of a proof, and returns whether it wants more.
using StepSink = std::function<bool(const Steps&)>;

/// Proves the problem's claim, in bounded memory. The steps come in order, one call at a time from
/// any of the threads, and are the same for any number of them. They are a proof only if the
/// outcome is Proved. Impossible means that the claim is false. Progress counts the cases.
Outcome prove(const Problem& problem, const Control& control, const StepSink& sink);

} // namespace gridwright::games::proofs
