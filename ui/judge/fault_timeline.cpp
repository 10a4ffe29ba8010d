#include "ui/judge/fault_timeline.h"

#include "ui/board/annotation.h"

#include <cmath>

namespace gridwright::ui {

FaultTimeline::FaultTimeline(const Workbench& bench, const Judgement& judgement, ScenePtr untouched)
    : input_(bench.document().state()), sceneOf_(bench.info().faultScene),
      untouched_(std::move(untouched)) {
    for (const Judgement::Cause& cause : judgement.causes()) {
        const auto size = static_cast<int>(cause.size());
        for (int place = 0; place < size; ++place) {
            steps_.push_back({faults_.size(), place, size - place});
            const Fault& fault = faults_.emplace_back(judgement.faults()[cause[place]]);
            if (!fault.given.empty() && !fault.wanted.empty())
                steps_.push_back({faults_.size() - 1, place, size - place, true});
        }
    }
}

std::vector<StepList::Row> FaultTimeline::rows() const {
    std::vector<StepList::Row> all;
    for (int step = 1; step <= steps(); ++step) {
        if (const Step& own = steps_[step - 1]; own.placeInCause == 0)
            all.push_back({printedCaption(step), step});
        else if (own.placeInCause == 1 && !own.isCorrection)
            all.push_back({tr("↳ %n more fault(s) like it", nullptr, own.restOfCause), step});
    }
    return all;
}

std::optional<qint64> FaultTimeline::panelAt(int step) const {
    return step == 0 ? std::nullopt : faults_[steps_[step - 1].fault].panel;
}

qint64 FaultTimeline::lineAt(int step) const {
    return step == 0 ? 0 : faults_[steps_[step - 1].fault].line;
}

QString FaultTimeline::caption(int step) const {
    if (step == 0)
        return tr("The puzzle as it is given.");
    const auto [index, placeInCause, restOfCause, isCorrection] = steps_[step - 1];
    const Fault& fault = faults_[index];
    if (placeInCause > 0 && !isCorrection) // The list has the words of only the first.
        return Judgement::describe(fault);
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
    const Step& own = steps_[step - 1];
    return own.isCorrection ? tr("↳ What belongs instead")
                            : Judgement::describe(faults_[own.fault]);
}

ScenePtr FaultTimeline::frame(double position) const {
    const int step = static_cast<int>(std::ceil(position));
    if (step == 0)
        return untouched_;
    const Fault& fault = faults_[steps_[step - 1].fault];
    if (fault.given.empty() && fault.wanted.empty() && fault.squares.empty() && !fault.panel)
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
