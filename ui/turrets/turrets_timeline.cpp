#include "ui/turrets/turrets_timeline.h"

#include "ui/turrets/panels.h"

#include <cmath>

namespace gridwright::ui {

namespace {
constexpr int lastTurn = static_cast<int>(Symmetry::Rotate270);
}

TurretsTimeline::TurretsTimeline(const turrets::Panel& panel, const turrets::Panel& given)
    : still_(panel, given.isFull() ? std::nullopt : std::optional(given)) {
    for (const Symmetry symmetry : allSymmetries)
        images_.push_back(turrets::image(panel, symmetry));
}

std::optional<int> TurretsTimeline::repeats(int step) const {
    const auto first =
        static_cast<int>(std::ranges::find(images_, images_[step]) - images_.begin());
    return first < step ? std::optional(first) : std::nullopt;
}

QString TurretsTimeline::caption(int step) const {
    const QStringList actions{tr("the panel as given"),
                              tr("turned 90° clockwise"),
                              tr("turned 180°"),
                              tr("turned 270° clockwise"),
                              tr("vertical mirror, left ↔ right"),
                              tr("anti-diagonal mirror, top left ↔ bottom right"),
                              tr("horizontal mirror, top ↔ bottom"),
                              tr("diagonal mirror, top right ↔ bottom left")};
    const QString text = tr("Image %1 of 8: %2").arg(step + 1).arg(actions[step]);
    const std::optional<int> earlier = repeats(step);
    return earlier ? tr("%1 (the same as image %2)").arg(text).arg(*earlier + 1) : text;
}

QString TurretsTimeline::printedCaption(int step) const {
    constexpr int longestVector = 16;
    const turrets::Panel& panel = images_[step];
    return panel.side() > longestVector ? caption(step)
                                        : caption(step) + '\n' + PanelText::vector(panel);
}

ScenePtr TurretsTimeline::frame(double position) const {
    const auto scene = std::make_shared<TurretsScene>(still_);
    const int step = static_cast<int>(std::ceil(position));
    const double time = position - (step - 1);
    if (time >= 0.9) {
        scene->image = allSymmetries[step];
        if (step > lastTurn)
            scene->axis = allSymmetries[step];
    } else if (step <= lastTurn) {
        scene->image = allSymmetries[step - 1];
        scene->turn = eased(phase(time, 0.1, 0.9));
    } else {
        // Every mirror is of the given panel, so the last image fades to that before the fold.
        constexpr double faded = 0.14;
        scene->image = time < faded ? allSymmetries[step - 1] : Symmetry::Identity;
        scene->opacity = std::min(1.0, std::abs(time - faded) / faded);
        scene->axis = allSymmetries[step];
        scene->fold = eased(phase(time, 0.35, 0.9));
    }
    return scene;
}

} // namespace gridwright::ui
