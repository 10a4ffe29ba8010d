#include "ui/judge/judge_page.h"

#include "formats/writer.h"
#include "ui/judge/fault_timeline.h"
#include "ui/lists/step_list.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/verdict_text.h"

#include <QBoxLayout>
#include <QPointer>

namespace gridwright::ui {

JudgePage::JudgePage(Workbench& bench, const Submission& submission, ScenePtr untouched)
    : SidePage(bench, tr("Check an answer")), untouched_(std::move(untouched)),
      faults_(new StepList(tr("Faults"), bench.playback())), offers_(new Offers) {
    addText(column(), QPalette::PlaceholderText)
        ->setText(tr("%1, as output for the open puzzle").arg(submission.title));
    verdict_ = new VerdictText("ruling", "summary");
    column().addWidget(verdict_);
    column().addWidget(faults_, 1);
    cited_ = addText(column());
    cited_->setObjectName("cited");
    cited_->setBackgroundRole(QPalette::AlternateBase);
    cited_->setAutoFillBackground(true);
    cited_->setMargin(6);
    cited_->hide();
    column().addWidget(offers_);
    verdict_->setVerdict({tr("Checking…"), tr("Esc stops.")});

    start([submission, open = bench.document().state()](
              const std::stop_token& stop) { return examine(submission, open, stop); },
          [this](const Findings& findings) { showFindings(findings); });
}

void JudgePage::showFindings(const Findings& findings) {
    const auto& [judgement, lines, reading] = findings;
    verdict_->setVerdict(judgement.verdict());
    if (reading)
        offer(*reading, judgement.ruling());
    if (judgement.faults().empty())
        return;

    const auto givesAway = [](const Fault& fault) { return !fault.wanted.empty(); };
    const QPointer alive(this);
    if ((std::ranges::any_of(judgement.faults(), givesAway) && !bench().mayReveal()) || !alive)
        return;
    const auto timeline = std::make_shared<FaultTimeline>(bench(), judgement, untouched_);
    present(timeline);
    faults_->setRows(timeline->rows(), timeline->steps());

    const auto cite = [this, timeline, lines = findings.lines] {
        const qint64 line =
            bench().timeline() == timeline ? timeline->lineAt(bench().playback().step()) : 0;
        cited_->setVisible(line > 0);
        if (line > 0)
            cited_->setText(tr("Line %1 of the output:\n%2").arg(line).arg(lines.at(line)));
    };
    connect(&bench().playback(), &Playback::changed, this, cite);
    cite();
}

void JudgePage::offer(const formats::Reading& reading, Ruling ruling) {
    const bool isOpenPuzzle = formats::toContestText(reading.file.state) ==
                              formats::toContestText(bench().document().state());
    if (isOpenPuzzle && (ruling != Ruling::Right || !reading.file.answer))
        return;
    const ButtonSpec playBack{tr("Play this answer"), "play"};
    const ButtonSpec open{tr("Open it as a puzzle instead"), "open",
                          tr("Replace the open puzzle with the one that this text gives")};
    offers_->add(
        isOpenPuzzle ? playBack : open, [] { return true; },
        [this, reading, isOpenPuzzle] {
            if (!isOpenPuzzle)
                return emit openWanted(reading);
            Workbench& own = bench();
            emit closeWanted();
            own.setMode(formats::Mode::Edit);
            Saved right = reading.file.answer.value();
            right.claim.bound = Answers(right.answers).cost();
            if (own.mayReveal())
                own.showAnswer(right, reading.file.position);
        });
    offers_->refresh();
}

void JudgePage::showFailure(const QString& cause) {
    verdict_->setVerdict({tr("Cannot judge"), cause});
}

} // namespace gridwright::ui
