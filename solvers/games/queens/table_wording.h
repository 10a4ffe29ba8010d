#pragma once

#include "games/queens/board_table.h"

#include <QCoreApplication>

namespace gridwright::games {

/// A table in words and figures, kept up to date an entry at a time.
class TableText {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::TableText)

public:
    /// Gives a sentence in some language.
    using Speech = QString (*)(const char* source);

    explicit TableText(const BoardTable& table);

    const TableQuestion& question() const { return question_; }
    const TableEntry& at(BoardSize size) const { return entries_.at({size.rows, size.columns}); }
    void set(const TableEntry& entry) {
        entries_.at({entry.size.rows, entry.size.columns}) = entry;
    }

    /// The number, or bounds as in "11–12", or nothing before the board's turn. Where it is
    /// compared, a star says that fewer would do if they could attack, and a question mark that
    /// this is open.
    QString cellText(BoardSize size) const;
    QString describe(BoardSize size) const;
    /// A board with one more row or column that is proved to need fewer queens, if there is one.
    std::optional<BoardSize> largerWithFewer(BoardSize size) const;
    /// A sentence for each such board, with transposes left out.
    QStringList surprises() const;
    /// The sentences that say what the cells and their marks mean.
    QStringList legend(Speech say = translated) const;
    /// What the stars mean, if there are any.
    QString starNote(Speech say = translated) const;

    /// A grid with the sides as headings.
    QString spreadsheetText(QChar separator = u'\t') const;
    /// The same as a tabular, which needs no package. Its legend is in comments, in English.
    QString latexText() const;

private:
    using Cell = std::function<QString(BoardSize)>;

    static QString translated(const char* source) { return tr(source); }
    QString plainText(BoardSize size) const;
    /// The headings, and then each row with its own.
    QStringList lines(const QString& corner, const QString& separator, const Cell& cell) const;

    TableQuestion question_;
    std::map<std::pair<int, int>, TableEntry> entries_;
};

} // namespace gridwright::games
