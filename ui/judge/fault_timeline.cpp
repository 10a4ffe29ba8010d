#include "ui/judge/fault_timeline.h"

#include "ui/board/annotation.h"

#include <cmath>

namespace gridwright::ui {

FaultTimeline::FaultTimeline(const Workbench& bench, const Judgement& judgement, ScenePtr untouched)
    : input_(bench.document().state()), sceneOf_(bench.info().faultScene),
      untouched_(std::move(untouched)) {
    for (const Judgement::Cause& cause : judgement.causes()) {
        for (std::size_t place = 0; place < cause.size(); ++place) {
            const Fault& fault = faults_.emplace_back(judgement.faults()[cause[place]]);
            for (const bool isCorrection : {false, true}) {
                if (isCorrection && (fault.given.empty() || fault.wanted.empty()))
                    break;
                steps_.push_back({faults_.size() - 1, isCorrection});
                const auto step = static_cast<int>(steps_.size());
                if (place == 0)
                    rows_.push_back({wordsAt(step), step});
                else if (place == 1 && !isCorrection)
                    rows_.push_back({tr("↳ %n more fault(s) like it", nullptr,
                                        static_cast<int>(cause.size()) - 1),
                                     step});
            }
        }
    }
}

qint64 FaultTimeline::lineAt(int step) const {
    return step == 0 ? 0 : faults_[steps_[step - 1].fault].line;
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
    text = text.arg(index + 1).arg(faults_.size());
    // The list has only the first of each cause.
    const bool isListed = std::ranges::count(rows_, wordsAt(step), &StepList::Row::text) > 0;
    return isListed || isCorrection ? text : wordsAt(step);
}

QString FaultTimeline::wordsAt(int step) const {
    const auto [index, isCorrection] = steps_[step - 1];
    return isCorrection ? tr("↳ What belongs instead") : Judgement::describe(faults_[index]);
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
