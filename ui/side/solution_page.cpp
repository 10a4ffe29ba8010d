#include "ui/side/solution_page.h"

#include "games/any_game.h"
#include "ui/lists/step_list.h"
#include "ui/model/reasons_timeline.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>

namespace gridwright::ui {

SolutionPage::SolutionPage(Workbench& bench)
    : SidePage(bench, tr("The solution")), summary_(addText(column(), QPalette::PlaceholderText)),
      list_(new StepList(tr("Reasons"), bench.playback())) {
    summary_->setObjectName("summary");
    summary_->setText(tr("Thinking…"));
    column().addWidget(list_, 1);
    start(
        [puzzle = bench.document().puzzle(),
         known = bench.coach().par()](const std::stop_token& stop) {
            const Deadline deadline({.stop = stop, .timeLimit = std::chrono::seconds(8)});
            const Par par = known ? *known : any::findPar(puzzle, deadline.share(0.5));
            return std::pair(findReasons(any::stateOf(puzzle), par, deadline), par);
        },
        [this](const auto& found) { showReasons(found.first, found.second); });
}

void SolutionPage::showReasons(const std::vector<Reason>& reasons, const Par& par) {
    if (const auto& [before, hint] = reasons.front(); !hint.canBeFollowed())
        return summary_->setText(wordingOf(hint, before, par));
    const auto timeline = std::make_shared<ReasonsTimeline>(reasons, par, bench().drawing());
    const auto count = static_cast<int>(reasons.size());
    const bool isReasoned = std::ranges::all_of(
        reasons, [](const Reason& reason) { return reason.hint.kind == Hint::Kind::Deduced; });
    summary_->setText(
        isReasoned
            ? tr("%n reason(s), and no guess. Your own steps are kept.", nullptr, count)
            : tr("%n step(s), not all from rules. Your own steps are kept.", nullptr, count));
    present(timeline);
    relabel();
    if (bench().playback().isAnimated())
        bench().playback().play();
}

void SolutionPage::relabel() {
    if (const TimelinePtr& timeline = bench().timeline())
        list_->setSteps(*timeline, timeline->steps() - 1);
}

void SolutionPage::showFailure(const QString& cause) {
    summary_->setText(cause);
}

} // namespace gridwright::ui
