#pragma once

#include "games/queens/board_table.h"

#include <QString>

namespace gridwright::games {

/// A table in words and figures, kept up to date an entry at a time.
class TableText {
public:
    explicit TableText(const BoardTable& table);

    const TableQuestion& question() const { return question_; }
    const TableEntry& at(BoardSize size) const { return entries_.at({size.rows, size.columns}); }
    void set(const TableEntry& entry) {
        entries_.at({entry.size.rows, entry.size.columns}) = entry;
    }

    /// The number, or bounds as in "11–12", or nothing before the board's turn.
    QString cellText(BoardSize size) const;
    QString describe(BoardSize size) const;
    /// A board with one more row or column that is proved to need fewer queens, if there is one.
    std::optional<BoardSize> largerWithFewer(BoardSize size) const;
    /// A sentence for each such board, with transposes left out.
    QStringList surprises() const;
    /// Tab-separated, with the sides as headings.
    QString spreadsheetText() const;

private:
    TableQuestion question_;
    std::map<std::pair<int, int>, TableEntry> entries_;
};

} // namespace gridwright::games
