#include "games/queens/table_wording.h"

#include "games/wording.h"

#include <QCoreApplication>

namespace gridwright::games {

class TableWording {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::TableWording)
};

TableText::TableText(const BoardTable& table) : question_(table.question()) {
    for (const BoardSize size : table.boards())
        entries_[{size.rows, size.columns}] = table.at(size);
}

QString TableText::cellText(BoardSize size) const {
    const TableEntry& entry = at(size);
    if (entry.best.empty())
        return {};
    if (question_.count)
        return entry.counts ? grouped(entry.counts->total) : QStringLiteral("?");
    return entry.isLeastProved()
               ? QString::number(entry.lowerBound)
               : QStringLiteral("%1–%2").arg(entry.lowerBound).arg(entry.best.size());
}

QString TableText::describe(BoardSize size) const {
    const TableEntry& entry = at(size);
    const auto ofBoard = [size](const QString& sentence) {
        return sentence.arg(size.rows).arg(size.columns);
    };
    if (entry.best.empty())
        return ofBoard(TableWording::tr("%1×%2 has not had its turn."));
    if (!entry.isLeastProved())
        return ofBoard(TableWording::tr("%1×%2 needs from %3 to %4 queens."))
            .arg(entry.lowerBound)
            .arg(entry.best.size());
    if (const std::optional<BoardSize> larger = largerWithFewer(size))
        return ofBoard(
                   TableWording::tr("%1×%2 needs %3 queens, but the larger %4×%5 needs only %6."))
            .arg(entry.lowerBound)
            .arg(larger->rows)
            .arg(larger->columns)
            .arg(at(*larger).best.size());
    return ofBoard(TableWording::tr("%1×%2 needs %n queen(s).", nullptr, entry.lowerBound));
}

std::optional<BoardSize> TableText::largerWithFewer(BoardSize size) const {
    for (const BoardSize larger :
         {BoardSize{size.rows + 1, size.columns}, BoardSize{size.rows, size.columns + 1}}) {
        const auto found = entries_.find({larger.rows, larger.columns});
        if (found != entries_.end() && !found->second.best.empty() && at(size).isLeastProved() &&
            std::ssize(found->second.best) < at(size).lowerBound)
            return larger;
    }
    return std::nullopt;
}

QStringList TableText::surprises() const {
    QStringList sentences;
    for (const auto& [sides, entry] : entries_) {
        const bool isRepeat = sides.first > sides.second &&
                              entries_.contains({sides.second, sides.first}) &&
                              largerWithFewer({sides.second, sides.first});
        if (!isRepeat && largerWithFewer(entry.size))
            sentences << describe(entry.size);
    }
    return sentences;
}

QString TableText::spreadsheetText() const {
    QString text;
    for (int columns = question_.columns.smallest; columns <= question_.columns.largest; ++columns)
        text += '\t' + QString::number(columns);
    for (int rows = question_.rows.smallest; rows <= question_.rows.largest; ++rows) {
        text += '\n' + QString::number(rows);
        for (int columns = question_.columns.smallest; columns <= question_.columns.largest;
             ++columns) {
            // Digit groups would turn a count into text, or into a fraction.
            const std::optional<TableEntry::Counts>& counts = at({rows, columns}).counts;
            text += '\t' + (question_.count && counts ? QString::number(counts->total)
                                                      : cellText({rows, columns}));
        }
    }
    return text + '\n';
}

} // namespace gridwright::games
