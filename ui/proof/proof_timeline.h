#pragma once

#include "ui/model/timeline.h"
#include "ui/proof/proof_scene.h"

#include <cmath>

namespace gridwright::ui {

/// A step for each page of a proof.
class ProofTimeline : public Timeline {
public:
    explicit ProofTimeline(ShownProofPtr proof) : proof_(std::move(proof)) {}

    int steps() const override { return static_cast<int>(pages().size()) - 1; }
    int restingStep() const override { return 0; }
    double pace() const override { return 4; }

    QString caption(int step) const override { return proof_->wording()->caption(pages()[step]); }
    QString printedCaption(int step) const override {
        return proof_->wording()->text(pages()[step]).simplified();
    }

    ScenePtr frame(double position) const override {
        const int step = static_cast<int>(std::ceil(position));
        return proofScene(proof_, step, phase(position - (step - 1), 0, 0.2));
    }

private:
    const std::vector<proofs::Page>& pages() const { return proof_->walkthrough.pages; }

    ShownProofPtr proof_;
};

} // namespace gridwright::ui
