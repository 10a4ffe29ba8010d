#pragma once

#include "ui/tab/puzzle_tab.h"

#include <QTabWidget>

namespace gridwright::ui {

/// The window's tabs.
class PuzzleTabs : public QTabWidget {
    Q_OBJECT

public:
    /// Takes one of each kind, in their order.
    explicit PuzzleTabs(std::vector<PuzzleTab*> tabs);

    const std::vector<PuzzleTab*>& all() const { return tabs_; }
    PuzzleTab& current() const { return *tabs_[currentIndex()]; }
    PuzzleTab& of(games::Kind kind) const { return *tabs_[static_cast<int>(kind)]; }

signals:
    /// Another tab is in front, or the one in front has changed.
    void currentStateChanged();

private:
    std::vector<PuzzleTab*> tabs_;
};

} // namespace gridwright::ui
