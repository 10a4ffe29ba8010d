#include "ui/turrets/turrets_timeline.h"

#include "games/turrets/turrets_game.h"

#include <cmath>

namespace gridwright::ui {

namespace {
constexpr int lastTurn = static_cast<int>(Symmetry::Rotate270);
}

TurretsTimeline::TurretsTimeline(const turrets::Panel& panel, const Answer& answer)
    : still_(completionOf(panel, answer), panel.isFull() ? std::nullopt : std::optional(panel)) {
    for (const Symmetry symmetry : allSymmetries)
        images_.push_back(turrets::image(still_.panel, symmetry));
}

std::optional<int> TurretsTimeline::repeats(int step) const {
    const auto first =
        static_cast<int>(std::ranges::find(images_, images_[step]) - images_.begin());
    return first < step ? std::optional(first) : std::nullopt;
}

QString TurretsTimeline::caption(int step) const {
    //: An image is the panel after a turn or a mirror, as in geometry.
    const QStringList captions{tr("Image 1 of 8: the panel as given"),
                               tr("Image 2 of 8: turned 90° clockwise"),
                               tr("Image 3 of 8: turned 180°"),
                               tr("Image 4 of 8: turned 270° clockwise"),
                               tr("Image 5 of 8: vertical mirror, left ↔ right"),
                               tr("Image 6 of 8: anti-diagonal mirror, top left ↔ bottom right"),
                               tr("Image 7 of 8: horizontal mirror, top ↔ bottom"),
                               tr("Image 8 of 8: diagonal mirror, top right ↔ bottom left")};
    const QString& text = captions[step];
    const std::optional<int> earlier = repeats(step);
    return earlier ? text + ' ' + tr("(the same as image %1)").arg(*earlier + 1) : text;
}

QString TurretsTimeline::printedCaption(int step) const {
    constexpr int longestVector = 16;
    const turrets::Panel& panel = images_[step];
    return panel.side() > longestVector ? caption(step)
                                        : caption(step) + '\n' + vectorOf(panel, labels());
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
