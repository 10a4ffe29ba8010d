#include "games/proofs/replay.h"

namespace gridwright::games::proofs {

Replay::Replay(const Problem& problem)
    : problem_(problem), cases_{{CaseState(problem)}}, incidence_(problem) {}

const Incidence& Replay::incidence() {
    incidence_.load(state());
    return incidence_;
}

void Replay::apply(const Step& step) {
    switch (step.kind) {
    case Step::Kind::Suppose:
        cases_.push_back({state(), step.choice});
        [[fallthrough]];
    case Step::Kind::Force:
        cases_.back().state.make(problem_, step.choice);
        break;
    case Step::Kind::Mirror:
        cases_.back().state.ruleOut(step.choice);
        break;
    case Step::Kind::Narrow:
        Weighing(incidence(), step.weights).narrow(cases_.back().state);
        break;
    case Step::Kind::Close:
    case Step::Kind::Clash:
        const Choice supposed = cases_.back().supposed;
        cases_.pop_back();
        if (!cases_.empty())
            cases_.back().state.ruleOut(supposed);
    }
}

} // namespace gridwright::games::proofs
