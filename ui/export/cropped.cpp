#include "ui/export/export_order.h"

#include <cmath>

namespace gridwright::ui {

namespace {

constexpr int figureTextSize = 13;

/// Most figures then fit the text of a LaTeX article as they are.
FigureSlot naturalSlot(const Typesetter& setter, const Figure& figure, FigureStyle style) {
    const auto [rows, columns] = figure.scene->size();
    const double extent = figure.target ? 184 : 400;
    const double cell =
        std::max(leastCellFor(*figure.scene),
                 std::clamp(std::floor(extent / std::max(rows, columns)), 8.0, 64.0));
    const bool hasWords = (style.captions && !(figure.caption + figure.heading).isEmpty()) ||
                          (style.labels && figure.scene->hasLegend());
    return {std::max(setter.widthOf(figure, cell), hasWords ? 400.0 : 0.0), cell};
}

int restAfter(const Timeline& timeline, int step, FigureStyle style) {
    constexpr int centisecondsPerLetter = 5;
    const bool isRead = timeline.pace() > 1 && style.captions;
    const int reading =
        isRead ? centisecondsPerLetter * static_cast<int>(timeline.printedCaption(step).size()) : 0;
    const int least = step == timeline.steps() ? 250 : step == 0 ? 100 : 50;
    return std::max(reading, qRound(least * (step == timeline.steps() ? 1 : timeline.pace())));
}

} // namespace

Booklet croppedFigure(const Figure& figure, FigureStyle style) {
    const Typesetter setter(style, figureTextSize);
    const FigureSlot slot = naturalSlot(setter, figure, style);
    return {
        .size = {slot.width, setter.heightOf(figure, slot)},
        .pages = 1,
        .paint = [setter, figure, slot](const Surface& surface,
                                        int /*page*/) { setter.paint(surface, figure, {}, slot); },
        .firstSquare = BoardGeometry(figure.scene->size(), setter.boardOf(figure, slot), vectorSnap)
                           .rect(Square{}),
        .firstNumber = figure.scene->notation().firstNumber};
}

Booklet animationOf(const TimelinePtr& timeline, const QString& title, FigureStyle style,
                    const ExportControl& control) {
    constexpr int mostGlidingSteps = 60;
    constexpr int frameCentiseconds = 5;
    const int steps = timeline->steps();
    const int framesPerStep = steps <= mostGlidingSteps ? 18 : 1;
    const auto figureAt = [timeline, title](double position) {
        return Figure{timeline->frame(position),
                      timeline->fullCaption(static_cast<int>(std::ceil(position))), title};
    };
    const Typesetter setter(style, figureTextSize);
    const FigureSlot slot = naturalSlot(setter, figureAt(0), style);
    Booklet film{.size = {slot.width, 0}, .pages = steps * framesPerStep + 1};
    film.centiseconds.assign(film.pages, frameCentiseconds);
    for (int step = 0; step <= steps && !control.isStopped(); ++step) {
        film.size.setHeight(std::max(film.size.height(), setter.heightOf(figureAt(step), slot)));
        const int frame = step * framesPerStep;
        film.centiseconds[frame] = restAfter(*timeline, step, style);
    }
    film.paint = [setter, figureAt, slot, framesPerStep](const Surface& surface, int frame) {
        setter.paint(surface, figureAt(static_cast<double>(frame) / framesPerStep), {}, slot);
    };
    return film;
}

} // namespace gridwright::ui
