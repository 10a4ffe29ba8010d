#pragma once

#include "ui/model/puzzle_info.h"

#include <QWidget>

namespace gridwright::ui {

/// The rule of a puzzle, as small boards and a sentence. The boards give way when room is short.
class RuleCard : public QWidget {
public:
    explicit RuleCard(const PuzzleInfo& info);
};

} // namespace gridwright::ui
