#include "ui/proof/proof_page.h"

#include "formats/file_name.h"
#include "formats/proofs/proof_writer.h"
#include "formats/proofs/verifier.h"
#include "formats/text/output_words.h"
#include "ui/proof/case_outline.h"
#include "ui/proof/proof_timeline.h"
#include "ui/side/side_panel.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/verdict_text.h"

#include <QBoxLayout>
#include <QPointer>

namespace gridwright::ui {

namespace {

QString titleFor(bool hasAnswer) {
    return hasAnswer ? ProofPage::tr("Why not fewer?") : ProofPage::tr("Why is it impossible?");
}

/// The board with the result's answer, if that has just as many steps as are needed.
Printed answerOn(const Workbench& bench, std::optional<int> needed) {
    const PuzzleInfo& info = bench.info();
    if (bench.answerCount() == 0 || !info.faultScene)
        return {};
    const std::vector<Region> steps = bench.result()->answers.at(0);
    if (std::ssize(steps) != needed)
        return {};
    const AnyState given = any::stateOf(bench.document().puzzle());
    return {info.faultScene(given, {}, steps),
            info.printedKey(any::withWork(given, {steps})).words};
}

/// For a worker. The tone is Good only if the proof holds.
Verdict verdictOn(const Submission& given, const std::stop_token& stop) {
    try {
        formats::ProofLines lines([&stop, source = given.source()] {
            return stop.stop_requested() ? throw formats::ReadingStopped() : source();
        });
        const proofs::Claim claim = formats::readClaim(lines);
        const qint64 cases = formats::verifySteps(lines, claim);
        const QString detail =
            claim.needed ? ProofPage::tr("%2 shows in %1 case(s) that no answer has fewer than %3.",
                                         nullptr, pluralOf(cases))
                               .arg(grouped(cases), given.title, QString::number(*claim.needed))
                         : ProofPage::tr("%2 shows in %1 case(s) that there is no answer.", nullptr,
                                         pluralOf(cases))
                               .arg(grouped(cases), given.title);
        return {ProofPage::tr("The proof holds"), detail, Verdict::Tone::Good};
    } catch (const formats::UnsoundProof& error) {
        return {ProofPage::tr("The proof does not hold"), error.describe(given.title),
                Verdict::Tone::Bad};
    } catch (const formats::FileError& error) {
        return {ProofPage::tr("The proof cannot be read"), error.describe(given.title),
                Verdict::Tone::Bad};
    } catch (const formats::ReadingStopped&) {
        return {ProofPage::tr("Not verified"),
                ProofPage::tr("Stopped before the end of the proof.")};
    }
}

/// Whether the file is this very proof, as one that Gridwright wrote is.
bool isSameProof(const Submission& given, const proofs::Walkthrough& proof) try {
    return given.bytes().simplified() ==
           formats::proofText(proof.problem, proof.steps).simplified();
} catch (const formats::FileError&) {
    return false;
}

} // namespace

std::optional<proofs::Claim> ProofPage::claimOn(const Workbench& bench) {
    if (!bench.result() || bench.solver().isRunning())
        return std::nullopt;
    return any::claimOf(bench.document().puzzle(), *bench.result());
}

void ProofPage::openOn(SidePanel& side, Workbench& bench) {
    if (const std::optional<proofs::Claim> claim = claimOn(bench))
        side.openPage(new ProofPage(bench, titleFor(claim->needed.has_value()), claim->needed));
}

void ProofPage::offerOn(SidePanel& side, Workbench& bench) {
    for (const bool hasAnswer : {true, false}) {
        side.offers().add(
            {titleFor(hasAnswer), "proof", tr("A proof that you can check, case by case")},
            [&bench, hasAnswer] {
                const std::optional<proofs::Claim> claim = claimOn(bench);
                return claim && claim->needed.has_value() == hasAnswer;
            },
            [&side, &bench] { openOn(side, bench); });
    }
}

ProofPage::ProofPage(Workbench& bench, const QString& title, std::optional<int> needed,
                     std::optional<Submission> given)
    : SidePage(bench, title), state_(bench.document().state()), needed_(needed),
      given_(std::move(given)), summary_(addText(column(), QPalette::PlaceholderText)),
      outline_(new CaseOutline) {
    summary_->setObjectName("summary");
    column().addWidget(outline_, 1);
    column().addStretch();
    outline_->hide();
    QBoxLayout* buttons = rowIn(addGroup(column()));
    save_ = addButton(*buttons, {tr("Save Proof…"), "save",
                                 tr("Write a file that gridwright-cli verify can check")});
    again_ = addButton(*buttons, {tr("Try Again"), "restart"});
    buttons->addStretch();

    connect(save_, &QToolButton::clicked, this, &ProofPage::save);
    connect(again_, &QToolButton::clicked, this, &ProofPage::make);
    connect(outline_, &CaseOutline::picked, &bench.playback(), &Playback::seek);
    connect(&bench.playback(), &Playback::changed, this, &ProofPage::followPlayback);
    connect(this, &SidePage::changed, this, &ProofPage::showActivity);
    ticker_.setInterval(250);
    connect(&ticker_, &QTimer::timeout, this, [this] {
        if (const std::uint64_t cases = *casesMade_; cases > 0)
            summary_->setText(
                tr("Working the proof out: %1 case(s) so far…", nullptr, pluralOf(cases))
                    .arg(grouped(cases)));
    });
    again_->hide();
    save_->setVisible(!given_);
    given_ ? verify(*given_) : make();
}

void ProofPage::verify(const Submission& given) {
    auto* view = new VerdictText("ruling", "finding");
    column().insertWidget(column().indexOf(summary_), view);
    view->setVerdict({tr("Verifying…"), tr("Esc stops.")});
    start([given](const std::stop_token& stop) { return verdictOn(given, stop); },
          [this, view](const Verdict& verdict) {
              view->setVerdict(verdict);
              if (verdict.tone == Verdict::Tone::Good && needed_ != 0)
                  make();
          });
}

void ProofPage::showActivity() {
    isBusy() ? ticker_.start() : ticker_.stop();
    save_->setEnabled(!isBusy());
}

Control ProofPage::countedControl() {
    summary_->setText(tr("Working the proof out…"));
    casesMade_ = std::make_shared<std::atomic<std::uint64_t>>(0);
    return {
        .onProgress = [made = casesMade_](const Progress& progress) { *made = progress.found; }};
}

void ProofPage::make() {
    again_->hide();
    isSaving_ = false;
    start(
        [state = state_, backdrop = bench().info().proofScene, needed = needed_,
         answer = answerOn(bench(), needed_),
         counted = countedControl()](const std::stop_token& stop) {
            const Control control{.stop = stop, .onProgress = counted.onProgress};
            return std::make_shared<const ShownProof>(ShownProof{
                state, backdrop, walkThrough(any::problemOf(state, needed), control), answer});
        },
        [this](const ShownProofPtr& proof) { showProof(proof); });
}

void ProofPage::showProof(const ShownProofPtr& proof) {
    const proofs::Walkthrough& walkthrough = proof->walkthrough;
    if (walkthrough.isTooLong && given_)
        return summary_->setText(tr("It is too long to browse."));
    if (walkthrough.isTooLong)
        return summary_->setText(tr("This proof is too long to browse: it has at least %1 case(s). "
                                    "Save Proof writes it for a program to check. On a large board "
                                    "that can take hours and many gigabytes, and you can stop it.",
                                    nullptr, pluralOf(walkthrough.cases))
                                     .arg(grouped(walkthrough.cases)));
    if (walkthrough.outcome != Outcome::Proved) {
        again_->show();
        return summary_->setText(
            walkthrough.outcome == Outcome::Stopped
                ? tr("Stopped before the proof was made.")
                : tr("There is no proof: the result is wrong, which is a bug."));
    }
    proof_ = proof;
    if (!given_)
        summary_->setText(proof->wording()->summary());
    else if (isSameProof(*given_, walkthrough))
        summary_->hide();
    else
        summary_->setText(tr("Its steps are not those that Gridwright takes. The ones below are "
                             "Gridwright's, for the same claim."));
    outline_->setProof(*proof);
    outline_->show();
    present(std::make_shared<ProofTimeline>(proof));
    followPlayback();
}

void ProofPage::followPlayback() {
    if (!proof_ || !std::dynamic_pointer_cast<const ProofTimeline>(bench().timeline()))
        return;
    const std::vector<proofs::Page>& pages = proof_->walkthrough.pages;
    const int page = std::min(bench().playback().step(), static_cast<int>(pages.size()) - 1);
    if (std::exchange(shown_, page) != page)
        outline_->showPage(page);
}

void ProofPage::relabel() {
    if (proof_)
        outline_->retitle(*proof_);
}

void ProofPage::save() {
    const QPointer<ProofPage> alive = this;
    const std::optional<SaveTarget> target = askSaveFile(
        window(), tr("Save Proof"), keyOf(bench().kind()), {{tr("Gridwright proof"), "proof"}});
    if (!target || !alive)
        return;
    isSaving_ = true;
    start(
        [state = state_, needed = needed_, path = target->path,
         counted = countedControl()](const std::stop_token& stop) {
            try {
                formats::AtomicFile file(path);
                const Control control{.stop = stop, .onProgress = counted.onProgress};
                return writeProof(file, any::problemOf(state, needed), control) == Outcome::Proved
                           ? tr("Saved as %1.").arg(formats::titleOf(path))
                           : tr("Stopped before the proof was finished, so no file was written.");
            } catch (const formats::FileError& error) {
                return error.describe(formats::titleOf(path));
            }
        },
        [this](const QString& news) { summary_->setText(news); });
}

void ProofPage::showFailure(const QString& cause) {
    summary_->setText(cause);
}

} // namespace gridwright::ui
