#pragma once

#include "ui/model/timeline.h"
#include "ui/proof/proof_scene.h"

#include <cmath>

namespace gridwright::ui {

/// A step for each page of a proof.
class ProofTimeline : public Timeline {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::ProofTimeline)

public:
    explicit ProofTimeline(ShownProofPtr proof) : proof_(std::move(proof)) {
        for (int step = 0; step < std::ssize(pages()); ++step)
            if (const QString text = argumentAt(step); text.size() > longest_.size())
                longest_ = text;
    }

    int steps() const override { return static_cast<int>(pages().size()) - 1; }
    int restingStep() const override { return 0; }
    double pace() const override { return 4; }

    QString caption(int step) const override { return argumentAt(step); }
    QString printedCaption(int step) const override {
        return showsAnswer(step) ? caption(step) + u'\n' + proof_->answer.words : caption(step);
    }
    QString heading(int step) const override { return proof_->wording()->title(pages()[step]); }
    QString longestArgument() const override { return longest_; }
    ScenePtr frame(double position) const override {
        const int step = static_cast<int>(std::ceil(position));
        if (showsAnswer(step))
            return proof_->answer.scene;
        return proofScene(proof_, step, phase(position - (step - 1), 0, 0.2));
    }

private:
    const std::vector<proofs::Page>& pages() const { return proof_->walkthrough.pages; }
    bool showsAnswer(int step) const {
        return proof_->answer.scene && step + 1 == std::ssize(pages());
    }
    QString argumentAt(int step) const {
        QString text = proof_->wording()->text(pages()[step]);
        if (!showsAnswer(step))
            return text;
        return text + u' ' + proof_->wording()->meeting();
    }

    ShownProofPtr proof_;
    QString longest_;
};

} // namespace gridwright::ui
