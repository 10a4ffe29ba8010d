#pragma once

#include "ui/shelf/shelf.h"

#include <map>

/// The puzzles that this user has solved. A win outlasts its entry.
namespace gridwright::ui::record {

struct Line {
    PuzzleId series; ///< Its seed is 0.
    int solved = 0;
    std::optional<int> bestSeconds{}; ///< Of those solved without help.
};

/// Every win, as it stood when this was made.
class Wins {
public:
    explicit Wins(Shelf& shelf);

    /// By a puzzle's ID, or the file of a picture from a book.
    bool has(const QString& name) const { return wins_.contains(name); }
    /// At any level.
    bool hasDaily(Kind game, QDate day) const;
    /// The days in a row that have a daily solved, up to this one or the one before.
    int streak(QDate today) const;
    /// The best time at the puzzle's size and level, leaving out a win of it in so many seconds.
    std::optional<int> bestBesides(const PuzzleId& id, int seconds) const;
    /// Whether several of its size and level were won with no hint, and none of the next level.
    bool hasOutgrown(const PuzzleId& id) const;

private:
    struct Win {
        QString series;
        std::optional<int> seconds; ///< If it took no hint.
    };

    std::map<QString, Win> wins_;
};

/// Counts a reasoned puzzle, once, unless its solution was seen.
void addWin(Shelf& shelf, const PuzzleId& id, const formats::Effort& effort);
/// Likewise for a picture, which belongs to no size and level.
void addPicture(Shelf& shelf, const QString& file, const formats::Effort& effort);
/// Wins of which only the sums and some IDs are known. The same ones count once.
void addSums(Shelf& shelf, const std::vector<Line>& sums, const QStringList& ids);
/// By game, size and level, for those with a win.
std::vector<Line> lines(Shelf& shelf);
void clear(Shelf& shelf);

/// As in "4:07" or "1:02:33".
QString timeText(int seconds);

} // namespace gridwright::ui::record
