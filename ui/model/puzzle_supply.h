#pragma once

#include "ui/model/workbench.h"

namespace gridwright::ui {

/// That day's, at the level that the user has chosen.
Wish dailyPuzzle(Kind game, QDate day);
/// A game that the shelf finds again by its puzzle, as it does a lesson or a picture.
Entry keyedEntry(const AnyState& start, const QString& title);

/// Sees that a player always has something to play: a lesson, a picture, a daily or a new puzzle.
/// It also puts their wins on record.
class PuzzleSupply : public QObject {
    Q_OBJECT

public:
    /// What comes after the puzzle on the board.
    struct Sequel {
        QString title;
        std::function<void()> open;
    };

    explicit PuzzleSupply(Workbench& bench);

    /// Goes to Play. If there is nothing to play there, or the player is new, brings something.
    void startPlaying();
    Sequel sequel();
    void next() { sequel().open(); }
    void today() { generate(dailyPuzzle(bench_.kind(), QDate::currentDate())); }
    void generate(const Wish& wish);
    void openLesson(int index);
    /// Goes on with the lessons where they were left.
    void learn();
    /// Its sequel is the puzzle that it interrupts.
    void openHardLesson();
    void openPicture(int index);

    // What is on the board, if it is one of these.
    std::optional<PuzzleId> id() const { return PuzzleId::parse(bench_.document().puzzleId()); }
    std::optional<int> lesson() const;
    /// A lesson has only the tools that its own level needs.
    Level toolLevel() const;
    /// Of a generated puzzle or a picture.
    std::optional<Level> level() const;

    bool hasLessons() const { return !lessonsFor(bench_.kind()).empty(); }

signals:
    /// It is another game's.
    void puzzleWanted(const Wish& wish);

private:
    void recordWin();
    Sequel afterLesson(int index);
    Sequel afterPicture(int index);

    Workbench& bench_;
    std::shared_ptr<Hold> interrupted_; ///< By the hard lesson.
    bool hasNewWin_ = false;            ///< It waits for the check of its ID.
};

} // namespace gridwright::ui
