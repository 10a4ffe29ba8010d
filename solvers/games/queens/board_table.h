#pragma once

#include "games/puzzle_id.h"

#include <gridwright/resume.h>

#include <map>

namespace gridwright::games {

struct TableQuestion {
    SizeRange rows{1, 1};
    SizeRange columns{1, 1};
    bool count = false; ///< Also count the least placements.
    bool independent = false;
    /// For non-attacking queens, also find how many would do if they could attack.
    bool compares = false;

    bool operator==(const TableQuestion&) const = default;
};

/// What is known about one board of a table.
struct TableEntry {
    struct Counts {
        std::uint64_t total = 0;
        std::uint64_t classes = 0;
    };

    BoardSize size;
    int lowerBound = 1;
    queens::Placement best{};         ///< Empty until the board has had its turn.
    std::optional<Counts> counts{};   ///< Only once they are proved.
    std::optional<int> ifAttacking{}; ///< Likewise, in a table that compares.

    bool isLeastProved() const { return std::ssize(best) == lowerBound; }
    bool attacksWouldHelp() const { return ifAttacking.value_or(lowerBound) < lowerBound; }
};

/// The least numbers of queens, and perhaps their counts, for a range of rows by a range of
/// columns. What it knows only grows. A copy can be filled on another thread.
class BoardTable {
public:
    /// Each comes from any thread, one call at a time, and may be empty.
    struct Observer {
        /// An entry has changed. A board and its transpose get a call each, if both are in range.
        std::function<void(const TableEntry&)> onEntry{};
        std::function<void(BoardSize, const Progress&, std::optional<Deadline::Seconds> timeLeft)>
            onProgress{};
        /// It is time to keep the table: every few seconds, and at the end of a fill.
        std::function<void()> onKeep{};
    };

    /// A board with no more rows than columns, and where its search goes on from.
    struct Board {
        TableEntry entry;
        Checkpoint checkpoint{};
    };

    /// Throws std::invalid_argument for a range that is empty or leaves 1 to queens::maxSide.
    explicit BoardTable(const TableQuestion& question);

    const TableQuestion& question() const { return question_; }
    std::vector<BoardSize> boards() const; ///< Row by row.
    TableEntry at(BoardSize size) const;
    /// Whether all that was asked about this board is proved.
    bool isSettled(BoardSize size) const;
    bool isSettled() const;

    /// Those that have had a turn.
    std::vector<Board> known() const;
    /// Adds what a table for the same `count` and `independent` knew, if the board is in range.
    void learn(const Board& board);

    /// Searches the unsettled boards, easy ones first, each from where the last fill left it.
    /// The control's time limit is for each board. After a stop, the rest are left as they are.
    void fill(const Control& control, const Observer& observer);

private:
    /// Rows and columns, the fewer first. A board and its transpose share one.
    using Shape = std::pair<int, int>;

    queens::Puzzle puzzleOf(BoardSize size) const;
    queens::Goal goal() const { return question_.count ? queens::Goal::Count : queens::Goal::One; }
    bool isAnswered(const TableEntry& entry) const;
    void search(Board& known, const Control& control, const Observer& observer);
    bool learnFromNeighbours(TableEntry& entry) const;
    void announce(const TableEntry& entry, const Observer& observer) const;

    TableQuestion question_;
    std::map<Shape, Board> known_;
};

} // namespace gridwright::games
