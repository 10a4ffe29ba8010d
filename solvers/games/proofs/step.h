#pragma once

#include "games/proofs/problem.h"

#include <gridwright/search.h>

namespace gridwright::games::proofs {

/// What each choice that serves the item collects there. An item that is not wanting has a leader,
/// which loses the value instead: if the leader is made, another choice has to undo it.
struct Weight {
    Item item = 0;
    int value = 1;
    Choice leader = noChoice;

    bool operator==(const Weight&) const = default;
};

using Weights = std::vector<Weight>;

/// One line of a proof.
struct Step {
    enum class Kind {
        Suppose, ///< Starts a case in which `choice` is made. When that ends, it is ruled out.
        Mirror,  ///< Rules out `choice`, the image of `original` under `symmetry`.
        Force,   ///< Makes `choice`, the only one left that serves `item`.
        Narrow,  ///< Rules out each choice that collects too little of `weights`.
        Close,   ///< Ends a case: the choices left cannot collect all of `weights`.
        Clash,   ///< Ends the proof: `choice` is pinned where it cannot stand.
    };

    Kind kind = Kind::Close;
    Choice choice = noChoice;
    Item item = 0;
    Choice original = noChoice;
    Symmetry symmetry = Symmetry::Identity;
    Weights weights{};

    bool endsCase() const { return kind == Kind::Close || kind == Kind::Clash; }
    bool operator==(const Step&) const = default;
};

using Steps = std::vector<Step>;

/// Takes the next steps of a proof, and returns whether it wants more.
using StepSink = std::function<bool(const Steps&)>;

/// Proves the problem's claim, in bounded memory. The steps come in order, one call at a time from
/// any of the threads, and are the same for any number of them. They are a proof only if the
/// outcome is Proved. Impossible means that the claim is false. Progress counts the cases.
Outcome prove(const Problem& problem, const Control& control, const StepSink& sink);

} // namespace gridwright::games::proofs
