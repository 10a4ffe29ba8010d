#pragma once

#include "ui/shelf/entry.h"
#include "ui/shelf/store.h"

#include <QDate>

#include <map>

namespace gridwright::ui {

/// The puzzles that this user has solved, by their IDs or, for the pictures of a book, their files.
/// A win outlasts its entry. For the window's thread, but for read().
class Record {
public:
    struct Win {
        QString series; ///< The ID with seed 0, or empty for a picture.
        int count = 0;
        std::optional<int> seconds{}; ///< If it took no hint.
    };
    using Wins = std::map<QString, Win>;
    struct Line {
        PuzzleId series; ///< Its seed is 0.
        int solved = 0;
        std::optional<int> bestSeconds{}; ///< Of those solved without help.
    };

    explicit Record(Store& store) : store_(store) {}

    /// What the store has, for a worker to fetch and take() to add.
    Wins read(const std::stop_token& stop) const;
    void take(Wins wins) { wins_.merge(wins); }

    bool hasWon(const QString& name) const { return wins_.contains(name) && !hasForfeited(name); }
    bool hasForfeited(const QString& name) const;
    /// A win of each day and game that has one, at any level.
    std::map<QDate, std::map<Kind, Win>> dailies() const;
    /// The days in a row that have a daily solved, up to this one or the one before.
    int streak(QDate today) const;
    /// The best time at the puzzle's size and level, leaving out a win of it in so many seconds.
    std::optional<int> bestBesides(const PuzzleId& id, int seconds) const;
    /// Whether several of its size and level were won with no hint, and none of the next level.
    bool hasOutgrown(const PuzzleId& id) const;
    /// By game, size and level, for those with a win.
    std::vector<Line> lines() const;

    /// Settles a puzzle, once: it is won, or forfeited if its solution was seen.
    void add(const QString& name, const formats::Effort& effort);
    /// A puzzle that has had a hint gives no best time, in whichever entry it is won.
    void noteHint(const QString& name);
    /// Wins of which only the sums and some IDs are known. The same ones count once.
    void addSums(const std::vector<Line>& sums, const QStringList& ids);
    void clear();

private:
    void insert(const QString& name, const Win& win);

    Store& store_;
    Wins wins_;
};

/// As in "4:07" or "1:02:33".
QString timeText(int seconds);
/// "Today", or a short date.
QString dayText(QDate day);

} // namespace gridwright::ui
