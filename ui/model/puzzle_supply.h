#pragma once

#include "ui/model/workbench.h"

namespace gridwright::ui {

/// Sees that a player always has something to play: a lesson, the next puzzle, or today's.
class PuzzleSupply : public QObject {
    Q_OBJECT

public:
    explicit PuzzleSupply(Workbench& bench);

    /// Goes to Play. If there is nothing to play there, or the player is new, brings something.
    void startPlaying();
    /// The next lesson, or a new puzzle of the last size and level.
    void next();
    void today();
    void generate(const PuzzleId& id);
    void openLesson(int index);

    /// The index of the lesson that is on the board, if one is.
    std::optional<int> lesson() const;
    bool hasLessons() const { return !lessonsFor(bench_.kind()).empty(); }
    bool hasNextLesson() const;
    bool isToday() const;
    /// Whether the last win beat the best time for its size and level.
    bool wasBestTime() const { return wasBestTime_; }

private:
    void recordWin();

    Workbench& bench_;
    bool hasNewWin_ = false; ///< It waits for the check of its ID.
    bool wasBestTime_ = false;
};

} // namespace gridwright::ui
