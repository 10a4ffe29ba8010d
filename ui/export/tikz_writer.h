#pragma once

#include "ui/export/booklet.h"

namespace gridwright::ui {

/// A LaTeX document of the first page's size. Its one tikzpicture can be pasted into another.
void writeTikz(const Booklet& booklet, QIODevice& device, const Pace& pace);

} // namespace gridwright::ui
