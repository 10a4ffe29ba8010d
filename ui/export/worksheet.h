#pragma once

#include "ui/export/export_order.h"

namespace gridwright::ui {

/// Makes and solves the puzzles, and sets them out with their rule. The key starts a new page.
Booklet worksheetOf(const ExportSubject& subject, const ExportOrder& order, const Pace& pace);

} // namespace gridwright::ui
