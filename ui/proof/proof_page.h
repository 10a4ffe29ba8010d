#pragma once

#include "ui/proof/proof_scene.h"
#include "ui/side/side_page.h"

#include <QTimer>

#include <atomic>

class QLabel;
class QToolButton;

namespace gridwright::ui {

class CaseOutline;
class SidePanel;

/// Makes the proof of the result's claim, and then shows it case by case, or saves it.
class ProofPage : public SidePage {
    Q_OBJECT

public:
    ProofPage(Workbench& bench, const QString& title, std::optional<int> needed);

    /// Adds the links that open the page, each shown while the result has such a claim.
    static void offerOn(SidePanel& side, Workbench& bench);

    bool isWriting() const override { return isSaving_ && isBusy(); }

private:
    void showFailure(const QString& cause) override;
    void make();
    void showProof(const ShownProofPtr& proof);
    void followPlayback();
    void save();
    void showActivity();
    /// For a job that starts now, whose cases the page counts.
    Control countedControl();

    AnyState state_;

    std::optional<int> needed_;
    bool isSaving_ = false;
    ShownProofPtr proof_;
    std::optional<std::pair<int, Labels>> shown_;
    std::shared_ptr<std::atomic<std::uint64_t>> casesMade_;
    QLabel* summary_;
    CaseOutline* outline_;
    QLabel* argument_;
    QToolButton* again_ = nullptr;
    QToolButton* save_ = nullptr;
    QTimer ticker_;
};

} // namespace gridwright::ui
