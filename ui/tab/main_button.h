#pragma once

#include "ui/widgets/controls.h"

#include <QPushButton>

namespace gridwright::ui {

class PuzzleTab;

/// A tab's one main action: Solve, Stop, the next stage of a hint, or the next puzzle.
class MainButton : public QPushButton {
    Q_OBJECT

public:
    explicit MainButton(PuzzleTab& tab);

    void refresh();

private:
    void offer(const ButtonSpec& spec, std::function<void()> act);
    void offerPlay();

    PuzzleTab& tab_;
    std::function<void()> act_;
};

} // namespace gridwright::ui
