#pragma once

#include "ui/judge/submission.h"
#include "ui/proof/proof_scene.h"
#include "ui/side/side_page.h"

#include <QTimer>

#include <atomic>

class QLabel;
class QToolButton;

namespace gridwright::ui {

class CaseOutline;
class SidePanel;

/// Makes the proof of a claim about the open puzzle, and then shows it case by case, or saves it.
class ProofPage : public SidePage {
    Q_OBJECT

public:
    /// A proof that is `given` is verified first, and only a claim that holds is shown.
    ProofPage(Workbench& bench, const QString& title, std::optional<int> needed,
              std::optional<Submission> given = {});

    /// Adds the links that open the page, each shown while the result has such a claim.
    static void offerOn(SidePanel& side, Workbench& bench);
    /// What the page would prove, if the result claims anything.
    static std::optional<proofs::Claim> claimOn(const Workbench& bench);
    static void openOn(SidePanel& side, Workbench& bench);

    bool isWriting() const override { return isSaving_ && isBusy(); }

private:
    void showFailure(const QString& cause) override;
    void verify(const Submission& given);
    void make();
    void showProof(const ShownProofPtr& proof);
    void followPlayback();
    void relabel() override;
    void save();
    void showActivity();
    /// For a job that starts now, whose cases the page counts.
    Control countedControl();

    AnyState state_;
    std::optional<int> needed_;
    std::optional<Submission> given_;
    bool isSaving_ = false;
    ShownProofPtr proof_;
    std::optional<int> shown_;
    std::shared_ptr<std::atomic<std::uint64_t>> casesMade_ =
        std::make_shared<std::atomic<std::uint64_t>>();
    QLabel* summary_;
    CaseOutline* outline_;
    QToolButton* again_ = nullptr;
    QToolButton* save_ = nullptr;
    QTimer ticker_;
};

} // namespace gridwright::ui
