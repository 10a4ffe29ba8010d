#include "ui/judge/fault_timeline.h"

#include "ui/board/annotation.h"

#include <cmath>

namespace gridwright::ui {

FaultTimeline::FaultTimeline(const Workbench& bench, std::vector<Fault> faults, ScenePtr untouched)
    : input_(bench.document().state()), sceneOf_(bench.info().faultScene),
      faults_(std::move(faults)), untouched_(std::move(untouched)) {
    for (std::size_t index = 0; index < faults_.size(); ++index) {
        steps_.push_back({index});
        if (!faults_[index].given.empty() && !faults_[index].wanted.empty())
            steps_.push_back({index, true});
    }
}

QString FaultTimeline::caption(int step) const {
    if (step == 0)
        return tr("The puzzle as it is given.");
    const auto [index, isCorrection] = steps_[step - 1];
    const Fault& fault = faults_[index];
    QString text = tr("Fault %1 of %2");
    if (isCorrection || (fault.given.empty() && !fault.wanted.empty()))
        text = tr("Fault %1 of %2: the board shows what belongs there");
    else if (!fault.given.empty())
        text = tr("Fault %1 of %2: the board shows what the output gives");
    return text.arg(index + 1).arg(faults_.size());
}

QString FaultTimeline::printedCaption(int step) const {
    if (step == 0)
        return caption(step);
    const auto [index, isCorrection] = steps_[step - 1];
    return isCorrection ? tr("↳ What belongs instead") : Judgement::describe(faults_[index]);
}

ScenePtr FaultTimeline::frame(double position) const {
    const int step = static_cast<int>(std::ceil(position));
    if (step == 0)
        return untouched_;
    const Fault& fault = faults_[steps_[step - 1].fault];
    if (fault.given.empty() && fault.wanted.empty() && fault.squares.empty())
        return untouched_;
    const bool showsWanted = steps_[step - 1].isCorrection || fault.given.empty();
    ScenePtr scene = sceneOf_(input_, fault, showsWanted ? fault.wanted : fault.given);
    // Past this many, the badges would bury the marks that the scene has for them already.
    constexpr std::size_t mostBadges = 20;
    if (steps_[step - 1].isCorrection || fault.squares.size() > mostBadges)
        return scene;
    return annotated(scene, {.faults = regionsOf(fault.squares)});
}

} // namespace gridwright::ui
