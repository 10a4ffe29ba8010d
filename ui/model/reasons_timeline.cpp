#include "ui/model/reasons_timeline.h"

#include "games/any_game.h"

#include <cmath>

namespace gridwright::ui {

Annotation annotationOf(const Hint& hint) {
    Annotation annotation{hint.deduction.why, hint.deduction.step, hint.deduction.ruledOut};
    if (hint.culprit)
        annotation.faults = {*hint.culprit};
    return annotation;
}

ReasonsTimeline::ReasonsTimeline(std::vector<Reason> reasons, const Par& par, Drawing drawing)
    : reasons_(std::move(reasons)), solved_(followed(reasons_.back().before, reasons_.back().hint)),
      par_(par), drawing_(std::move(drawing)) {}

QString ReasonsTimeline::caption(int step) const {
    if (step == 0)
        return tr("The puzzle as it is given.");
    if (step == steps())
        return any::describePlay(solved_, par_, labels()).headline;
    const auto& [before, hint] = reasons_[step - 1];
    return tr("Step %1 of %2. %3")
        .arg(step)
        .arg(reasons_.size())
        .arg(wordingOf(hint, before, par_, labels()).where);
}

QString ReasonsTimeline::printedCaption(int step) const {
    if (step == 0 || step == steps())
        return caption(step);
    const auto& [before, hint] = reasons_[step - 1];
    return tr("%1. %2").arg(step).arg(wordingOf(hint, before, par_, labels()).why);
}

ScenePtr ReasonsTimeline::frame(double position) const {
    const int step = static_cast<int>(std::ceil(position));
    const double time = position - (step - 1);
    if (step == 0)
        return drawing_.sceneOf(reasons_.front().before, 0);
    if (step == steps())
        return drawing_.sceneOf(solved_, phase(time, 0, 0.5));
    const auto& [before, hint] = reasons_[step - 1];
    Annotation annotation = annotationOf(hint);
    annotation.reveal = phase(time, 0, 0.4);
    return annotated(drawing_.sceneOf(before, 0), annotation);
}

} // namespace gridwright::ui
