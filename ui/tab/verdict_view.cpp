#include "ui/tab/verdict_view.h"

#include "ui/tab/controls.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QProgressBar>

namespace gridwright::ui {

namespace {

QString duration(double seconds) {
    if (seconds < 1)
        return VerdictView::tr("%1 ms").arg(std::max(1, qRound(seconds * 1000)));
    if (seconds < 120)
        return VerdictView::tr("%L1 s").arg(seconds, 0, 'f', 1);
    const int whole = qRound(seconds);
    return VerdictView::tr("%1 min %2 s").arg(whole / 60).arg(whole % 60);
}

} // namespace

VerdictView::VerdictView(Workbench& bench) : bench_(bench), progress_(new QProgressBar) {
    QBoxLayout* column = columnIn(this);
    column->setSpacing(4);
    headline_ = addText(*column);
    headline_->setObjectName("headline");
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.25);
    large.setBold(true);
    headline_->setFont(large);
    detail_ = addText(*column);
    detail_->setObjectName("detail");
    progress_->setAccessibleName(tr("Progress"));
    progress_->setTextVisible(false);
    progress_->setFixedHeight(8);
    column->addWidget(progress_);
    time_ = addText(*column, QPalette::PlaceholderText);
    connect(&bench, &Workbench::changed, this, &VerdictView::showState);
    showState();
}

void VerdictView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        showState();
}

Verdict VerdictView::verdict() const {
    if (bench_.isPlayMode())
        return bench_.coach().standing();
    if (bench_.answer())
        return bench_.answer()->verdict();
    if (bench_.solver().isRunning())
        return {tr("Searching…")};
    return bench_.rules()
        .fault(bench_.document().sheet())
        .value_or(Verdict{tr("Ready to solve"), bench_.rules().info().summary});
}

void VerdictView::showState() {
    const Verdict shown = verdict();
    const bool searching = bench_.solver().isRunning() && !bench_.isPlayMode();
    if (shown.headline != headline_->text() && !searching) {
        headline_->setText(shown.headline);
        QAccessibleEvent alert(headline_, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
    headline_->setText(shown.headline);
    detail_->setText(shown.detail);
    detail_->setVisible(!shown.detail.isEmpty());

    const Colors colors = Colors::of(palette());
    QPalette toned;
    if (shown.tone != Verdict::Tone::Plain)
        toned.setColor(QPalette::WindowText,
                       shown.tone == Verdict::Tone::Good ? colors.good : colors.bad);
    headline_->setPalette(toned);

    const std::optional<double> fraction = bench_.solver().progress().fraction;
    progress_->setVisible(searching);
    progress_->setMaximum(searching && !fraction ? 0 : 1000);
    progress_->setValue(qRound(fraction.value_or(0) * 1000));

    const std::optional<double> seconds = bench_.solver().seconds();
    time_->setVisible(seconds && (searching || bench_.answer()));
    time_->setText((searching ? tr("Searching for %1. Esc stops.") : tr("Searched for %1."))
                       .arg(duration(seconds.value_or(0))));
}

} // namespace gridwright::ui
