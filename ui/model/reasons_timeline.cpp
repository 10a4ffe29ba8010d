#include "ui/model/reasons_timeline.h"

#include "games/any_game.h"

#include <cmath>

namespace gridwright::ui {

ReasonsTimeline::ReasonsTimeline(std::vector<Reason> reasons, const Par& par, Drawing drawing)
    : reasons_(std::move(reasons)), solved_(followed(reasons_.back().before, reasons_.back().hint)),
      par_(par), drawing_(std::move(drawing)) {
    // Nobody is searching the board here, so the slides that say where to look are left out.
    for (std::size_t reason = 0; reason < reasons_.size(); ++reason)
        for (std::size_t slide = 1, count = explain(reason).size(); slide < count; ++slide)
            places_.push_back({reason, slide});
}

Explanation ReasonsTimeline::explain(std::size_t reason) const {
    return explanationOf(reasons_[reason].hint, reasons_[reason].before, par_, labels());
}

QString ReasonsTimeline::caption(int step) const {
    if (step == 0)
        return tr("The puzzle as it is given.");
    if (step == steps())
        return any::describePlay(solved_, par_, labels()).headline;
    const auto [reason, slide] = places_[step - 1];
    return tr("Step %1 of %2. %3")
        .arg(reason + 1)
        .arg(reasons_.size())
        .arg(explain(reason)[slide].text);
}

QString ReasonsTimeline::printedCaption(int step) const {
    if (step == 0 || step == steps())
        return caption(step);
    const auto [reason, slide] = places_[step - 1];
    const QString text = explain(reason)[slide].text;
    return slide == 1 ? tr("%1. %2").arg(reason + 1).arg(text) : text;
}

ScenePtr ReasonsTimeline::frame(double position) const {
    const int step = static_cast<int>(std::ceil(position));
    const double time = position - (step - 1);
    if (step == 0)
        return drawing_.sceneOf(reasons_.front().before, 0);
    if (step == steps())
        return drawing_.sceneOf(solved_, phase(time, 0, 0.5));
    const auto [reason, number] = places_[step - 1];
    const AnyState& before = reasons_[reason].before;
    Slide slide = explain(reason)[number];
    slide.picture.reveal = phase(time, 0, 0.4);
    return annotated(drawing_.sceneOf(slide.work ? any::withWork(before, *slide.work) : before, 0),
                     slide.picture);
}

} // namespace gridwright::ui
