#pragma once

#include "ui/export/booklet.h"

namespace gridwright::ui {

/// A GIF that loops, `width` pixels wide. It holds two frames at a time, however many there are.
void writeGif(const Booklet& film, int width, QIODevice& device, const Pace& pace);

} // namespace gridwright::ui
