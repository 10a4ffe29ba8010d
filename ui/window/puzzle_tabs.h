#pragma once

#include "ui/tab/puzzle_tab.h"

#include <QTabWidget>

namespace gridwright::ui {

/// The window's tabs, in the order of format::Kind. A new puzzle is registered here.
class PuzzleTabs : public QTabWidget {
    Q_OBJECT

public:
    PuzzleTabs();

    const std::vector<PuzzleTab*>& all() const { return tabs_; }
    PuzzleTab& current() const { return *tabs_[currentIndex()]; }
    PuzzleTab& of(format::Kind kind) const { return *tabs_[static_cast<int>(kind)]; }
    /// The tab that can generate this puzzle, if any can.
    PuzzleTab* generating(const PuzzleId& id) const;

signals:
    /// Another tab is in front, or the one in front has changed.
    void currentStateChanged();

private:
    std::vector<PuzzleTab*> tabs_;
};

} // namespace gridwright::ui
