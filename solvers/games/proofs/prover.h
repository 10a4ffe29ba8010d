#pragma once

#include "games/proofs/weight_search.h"

#include <gridwright/search.h>

#include <limits>

namespace gridwright::games::proofs {

/// A case, or the rest of one, that is still to be proved.
struct OpenCase {
    CaseState state;
    Estimates estimates;
    Steps opening{}; ///< Steps that the state has had, and that are still to be given.
};

/// Some steps, and then the open cases whose steps follow them, in order.
struct PartialProof {
    Steps steps;
    std::vector<OpenCase> unfinished;
    int cases = 0;            ///< The steps that end a case.
    bool foundAnswer = false; ///< The claim is false.

    bool isWhole() const { return unfinished.empty() && !foundAnswer; }
};

struct Style {
    WeightSearch::Effort effort;
    bool splitsAtHardest = false; ///< Otherwise on the choice with the largest share.
    bool narrows = false;         ///< Makes a long proof shorter, and harder to follow.
    int trials = 1;               ///< Each split is the best of this many, each proved to its end.
};

/// Where a partial proof is set aside. Work is counted and not timed, so that proofs repeat.
struct Allowance {
    std::int64_t work = 0;
    int cases = std::numeric_limits<int>::max();
};

/// The search: it closes a case by weights if it can, and otherwise splits it in two.
class Prover {
public:
    Prover(const Problem& problem, const std::vector<Mirror>& mirrors, const Deadline& deadline);

    /// With trials, the allowance of work is for them alone.
    PartialProof prove(OpenCase openCase, const Style& style, Allowance allowance);
    std::int64_t work() const { return weightSearch_.work() + work_; }

private:
    struct Run;

    void proveCase(OpenCase openCase, Run& run);
    std::optional<Step> deduce(OpenCase& openCase, const Style& style);
    std::optional<Step> narrowing(const Estimates& estimates) const;
    void split(OpenCase& openCase, Choice choice, Run& run);
    std::vector<Choice> likelyChoices(const Style& style) const;
    Item hardestItem() const;
    Choice chooseSplit(const OpenCase& openCase, const Run& run);
    std::vector<const Mirror*> mirrorsOf(const CaseState& state) const;
    bool weighs() const { return problem_.claim.needed.has_value(); }

    const Problem& problem_;
    const std::vector<Mirror>& mirrors_;
    const Deadline& deadline_;
    Incidence incidence_;
    WeightSearch weightSearch_;
    std::int64_t work_ = 0;
};

} // namespace gridwright::games::proofs
