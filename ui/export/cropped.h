#pragma once

#include "ui/export/typesetter.h"
#include "ui/model/timeline.h"

/// Booklets whose page is one board, and no larger than it.
namespace gridwright::ui {

Booklet croppedFigure(const Figure& figure, FigureStyle style);

/// The playback from start to end, with a rest at each step for its caption to be read.
Booklet animationOf(const TimelinePtr& timeline, FigureStyle style, const Pace& pace);

} // namespace gridwright::ui
