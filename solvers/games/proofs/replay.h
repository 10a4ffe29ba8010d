#pragma once

#include "games/proofs/weighing.h"

namespace gridwright::games::proofs {

/// Follows the steps of a sound proof, to give the state that each one speaks of.
class Replay {
public:
    explicit Replay(const Problem& problem);

    void apply(const Step& step);
    /// Of the innermost case, until the next apply(). The proof must not have ended.
    const CaseState& state() const { return cases_.back().state; }
    const Incidence& incidence();
    /// How many suppositions are in force.
    int depth() const { return static_cast<int>(cases_.size()) - 1; }

private:
    struct Case {
        CaseState state;
        Choice supposed = noChoice;
    };

    const Problem& problem_;
    std::vector<Case> cases_;
    Incidence incidence_;
};

} // namespace gridwright::games::proofs
