#include "games/proofs/replay.h"

namespace gridwright::games::proofs {

Replay::Replay(const Problem& problem)
    : problem_(problem), cases_{{CaseState(problem)}}, incidence_(problem) {}

const Incidence& Replay::incidence() {
    incidence_.load(position());
    return incidence_;
}

void Replay::apply(const Step& step) {
    switch (step.kind) {
    case Step::Kind::Suppose:
        cases_.push_back({position(), step.choice});
        [[fallthrough]];
    case Step::Kind::Force:
        cases_.back().position.make(problem_, step.choice);
        break;
    case Step::Kind::Mirror:
        cases_.back().position.ruleOut(step.choice);
        break;
    case Step::Kind::Narrow:
        Weighing(incidence(), step.weights).narrow(cases_.back().position);
        break;
    case Step::Kind::Close:
    case Step::Kind::Clash:
        const Choice supposed = cases_.back().supposed;
        cases_.pop_back();
        if (!cases_.empty())
            cases_.back().position.ruleOut(supposed);
    }
}

} // namespace gridwright::games::proofs
