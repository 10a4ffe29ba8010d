#include "ui/side/verdict_view.h"

#include "games/any_game.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/verdict_text.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace gridwright::ui {

namespace {

QString duration(double seconds) {
    if (seconds < 120)
        return VerdictView::tr("%L1 s").arg(seconds, 0, 'f', 1);
    const int whole = qRound(seconds);
    return VerdictView::tr("%1 min %2 s").arg(whole / 60).arg(whole % 60);
}

QString timeToGo(double seconds) {
    if (seconds < 90)
        return VerdictView::tr("That should take about %n more second(s).", nullptr,
                               std::max(1, qRound(seconds)));
    if (seconds < 90 * 60)
        return VerdictView::tr("That should take about %n more minute(s).", nullptr,
                               qRound(seconds / 60));
    if (seconds < 48 * 3600)
        return VerdictView::tr("That should take about %n more hour(s).", nullptr,
                               qRound(seconds / 3600));
    return VerdictView::tr("That should take about %Ln more day(s).", nullptr,
                           qRound(std::min(1e9, seconds / 86'400)));
}

} // namespace

VerdictView::VerdictView(Workbench& bench)
    : bench_(bench), text_(new VerdictText("headline", "detail")), progress_(new QProgressBar) {
    QBoxLayout* column = columnIn(this);
    column->setSpacing(4);
    column->addWidget(text_);
    progress_->setAccessibleName(tr("Progress"));
    progress_->setTextVisible(false);
    progress_->setFixedHeight(8);
    column->addWidget(progress_);
    time_ = addText(*column, QPalette::PlaceholderText);
    time_->setObjectName("time");
    connect(&bench, &Workbench::changed, this, &VerdictView::showState);
    showState();
}

Verdict VerdictView::verdict() const {
    if (bench_.isPlayMode())
        return bench_.coach().verdict();
    if (bench_.result()) {
        const Verdict found =
            any::describeResult(bench_.document().puzzle(), *bench_.result(), labels());
        return bench_.hasBetterWaiting() ? Verdict{tr("A better answer is waiting"), found.headline}
                                         : found;
    }
    if (bench_.solver().isRunning())
        return {tr("Searching…")};
    return any::describePuzzle(bench_.document().puzzle(), labels());
}

void VerdictView::showState() {
    const bool searching = bench_.solver().isRunning() && !bench_.isPlayMode();
    text_->setVerdict(verdict(), searching);

    const std::optional<double> fraction = bench_.solver().progress().fraction;
    progress_->setVisible(searching);
    progress_->setMaximum(searching && !fraction ? 0 : 1000);
    progress_->setValue(qRound(fraction.value_or(0) * 1000));

    const double seconds = bench_.solver().seconds();
    time_->setVisible(searching || (seconds >= 1 && bench_.result()));
    const auto& [doing, timeLeft] = bench_.solver().activity();
    //: %1 is a time, as in 2.5 s.
    QStringList sentences{tr("Searched for %1.").arg(duration(seconds))};
    if (searching)
        sentences = {doing, timeLeft ? timeToGo(timeLeft->count()) : "",
                     tr("Searching for %1. Esc stops.").arg(duration(seconds))};
    sentences.removeAll("");
    time_->setText(sentences.join(' '));
}

} // namespace gridwright::ui
