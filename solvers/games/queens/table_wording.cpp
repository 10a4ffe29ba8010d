#include "games/queens/table_wording.h"

#include "games/wording.h"

namespace gridwright::games {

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
    if (!entry.isLeastProved())
        return QStringLiteral("%1–%2").arg(entry.lowerBound).arg(entry.best.size());
    const bool isOpen = question_.compares && !entry.ifAttacking;
    return QString::number(entry.lowerBound) + (isOpen ? "?" : entry.attacksWouldHelp() ? "*" : "");
}

QString TableText::describe(BoardSize size) const {
    const TableEntry& entry = at(size);
    const auto ofBoard = [size](const QString& sentence) {
        return sentence.arg(size.rows).arg(size.columns);
    };
    if (entry.best.empty())
        return ofBoard(tr("%1×%2 has not had its turn."));
    if (!entry.isLeastProved())
        return ofBoard(tr("%1×%2 needs from %3 to %n queen(s).", nullptr,
                          static_cast<int>(entry.best.size())))
            .arg(entry.lowerBound);
    if (const std::optional<BoardSize> larger = largerWithFewer(size))
        return ofBoard(tr("%1×%2 needs %n queen(s), but the larger %3×%4 needs only %5.", nullptr,
                          entry.lowerBound))
            .arg(larger->rows)
            .arg(larger->columns)
            .arg(at(*larger).best.size());
    if (entry.attacksWouldHelp())
        return ofBoard(tr("%1×%2 needs %n queen(s), or %3 if they may attack.", nullptr,
                          entry.lowerBound))
            .arg(*entry.ifAttacking);
    return ofBoard(tr("%1×%2 needs %n queen(s).", nullptr, entry.lowerBound));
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

QStringList TableText::legend(Speech say) const {
    QStringList sentences{say(
        question_.count
            ? QT_TR_NOOP(
                  "Each cell counts the least placements on a board of that many rows and columns.")
            : QT_TR_NOOP("Each cell is the fewest queens that cover a board of that many rows and "
                         "columns."))};
    if (question_.independent)
        sentences << say(QT_TR_NOOP("No queen may attack another."));
    return sentences;
}

QString TableText::starNote(Speech say) const {
    const bool hasStar = question_.compares && std::ranges::any_of(entries_, [](const auto& each) {
                             return each.second.attacksWouldHelp();
                         });
    return hasStar
               ? say(QT_TR_NOOP("A star marks a board where fewer would do if they could attack."))
               : QString();
}

// Digit groups would turn a count into text, or into a fraction.
QString TableText::plainText(BoardSize size) const {
    const std::optional<TableEntry::Counts>& counts = at(size).counts;
    return question_.count && counts ? QString::number(counts->total) : cellText(size);
}

QStringList TableText::lines(const QString& corner, const QString& separator,
                             const Cell& cell) const {
    QStringList lines{corner};
    for (const auto& [sides, entry] : entries_) {
        if (sides.first == question_.rows.smallest)
            lines.front() += separator + QString::number(sides.second);
        if (sides.second == question_.columns.smallest)
            lines << QString::number(sides.first);
        lines.back() += separator + cell(entry.size);
    }
    return lines;
}

QString TableText::spreadsheetText(QChar separator) const {
    return lines({}, separator, std::bind_front(&TableText::plainText, this)).join(u'\n') + u'\n';
}

QString TableText::latexText() const {
    QStringList rows = lines(R"($m \backslash n$)", " & ", [this](BoardSize size) {
        const QString cell = plainText(size).replace(u'–', "--").replace(u'*', R"(\rlap{$^*$})");
        return largerWithFewer(size) ? R"(\textbf{)" + cell + u'}' : cell;
    });
    const Speech english = [](const char* source) { return QString(source); };
    QStringList notes = legend(english) << starNote(english);
    if (!surprises().empty())
        notes << "A board in bold needs more queens than a larger one.";
    notes.removeAll(QString());
    const QString headings = rows.takeFirst();
    return QStringLiteral(R"(% %1
\begin{tabular}{r|*{%2}{r}}
%3 \\ \hline
%4 \\
\end{tabular}
)")
        .arg(notes.join("\n% "),
             QString::number(question_.columns.largest - question_.columns.smallest + 1), headings,
             rows.join(" \\\\\n"));
}

} // namespace gridwright::games
