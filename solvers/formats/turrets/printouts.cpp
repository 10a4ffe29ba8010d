
#include "formats/file_error.h"
#include "formats/turrets/panel_texts.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace gridwright::formats {

namespace {

/// Shorter lists are too easily something else.
constexpr qsizetype shortestPrintout = 4;

void addLine(Rewriting& rewriting, qint64 number, const QString& text) {
    if (std::optional<Line> line = LineReader(sourceOf(text.toUtf8())).next()) {
        line->number = number;
        rewriting.lines.push_back(std::move(*line));
    }
}

bool hasDigit(const Line& line) {
    return std::ranges::any_of(line.text, [](QChar each) { return each.isDigit(); });
}

/// Replaces the pattern in every line. Gives no lines if it was in none.
Rewriting replacing(Lines lines, const QRegularExpression& pattern, const QString& by,
                    const QString& note) {
    Rewriting rewriting{{}, note};
    if (std::ranges::any_of(lines, [&](const Line& line) { return line.text.contains(pattern); }))
        for (const Line& line : lines)
            addLine(rewriting, line.number, QString(line.text).replace(pattern, by));
    return rewriting;
}

Rewriting fromMinusOnes(Lines lines) {
    static const QRegularExpression minusOne(R"(-1\b)");
    return replacing(lines, minusOne, "-", Message::tr("-1 was read as an empty row."));
}

Rewriting fromBareDecimalPoints(Lines lines) {
    static const QRegularExpression number(R"((\d)\.(?=[\s,\]]|$))");
    return replacing(lines, number, R"(\1)", Message::tr("The decimal points were skipped."));
}

Rewriting fromQuotedRows(Lines lines) {
    Rewriting rewriting{{}, Message::tr("Each quoted string was read as a row.")};
    if (lines.front().text.contains(u'"') || lines.front().text.contains(u'\''))
        for (const Line& line : lines)
            for (const QStringView token : line.tokens)
                if (std::ssize(rewriting.lines) < maxTextLines)
                    addLine(rewriting, line.number, token.toString());
    if (std::ssize(rewriting.lines) == maxTextLines ||
        !std::ranges::any_of(rewriting.lines, drawsTurret))
        return {};
    return rewriting;
}

Rewriting fromGameRecord(Lines lines) {
    static const QRegularExpression tag(R"re(^\[FEN "([^"]+)"\]$)re");
    Rewriting rewriting{{}, Message::tr("Only the FEN tag of the game was read.")};
    for (const Line& line : lines)
        if (const QRegularExpressionMatch match = tag.match(line.text); match.hasMatch())
            addLine(rewriting, line.number, match.captured(1));
    return rewriting;
}

/// As in `rows = [3, 6, 2, 5, 1, 4];`. No line with a digit is passed over.
Rewriting fromNamedLists(Lines lines) {
    static const QRegularExpression named(R"(^\p{L}[^\[\]]*(\[[-\d,\s]+\])[^\d\[\]]*$)");
    Rewriting rewriting{{}, Message::tr("Only the lists in brackets were read.")};
    for (const Line& line : lines) {
        if (const QRegularExpressionMatch match = named.match(line.text); match.hasMatch())
            addLine(rewriting, line.number, match.captured(1));
        else if (hasDigit(line))
            return {};
    }
    return rewriting;
}

Rewriting fromDigits(Lines lines) {
    static const QRegularExpression digits(R"(^\d{4,10}$)");
    Rewriting rewriting{{}, Message::tr("Each digit was read as a column.")};
    for (const Line& line : lines) {
        if (!line.text.contains(digits))
            return {};
        addLine(rewriting, line.number, u'[' + line.text.split("").join(u' ') + u']');
    }
    return rewriting;
}

/// Under its lists, a program may print a remark or how many there were.
Rewriting fromListsWithFooter(Lines lines) {
    const Lines lists = lines.first(lines.size() - 1);
    const Line& footer = lines.back();
    const bool isRemark = !hasDigit(footer) && std::ranges::any_of(footer.text, [](QChar each) {
        return each.isLetter();
    });
    const auto isList = [&](const Line& line) {
        return line.tokens.size() >= shortestPrintout &&
               line.tokens.size() == lists.front().tokens.size() &&
               std::ranges::all_of(line.tokens, isColumnToken);
    };
    if (!(isRemark || integerOf(footer.text) == std::ssize(lists)) ||
        !std::ranges::all_of(lists, isList))
        return {};
    return {{lists.begin(), lists.end()},
            Message::tr("The last line, line %1, was skipped as a remark or a count.")
                .arg(footer.number)};
}

/// The column of each row, if every number of the line is in a pair and no row comes twice.
std::map<int, int> pairsIn(const Line& line) {
    static const QRegularExpression pair(
        R"([\[(] *(\d{1,3}) *, *(\d{1,3}) *[\])]|(?<![^ ])(\d{1,3}),(\d{1,3})(?![^ ]))");
    std::map<int, int> columns;
    for (const QRegularExpressionMatch& match : pair.globalMatch(line.text)) {
        const int last = match.lastCapturedIndex();
        columns[match.captured(last - 1).toInt()] = match.captured(last).toInt();
    }
    const auto isNumber = [](QStringView token) { return integerOf(token).has_value(); };
    if (std::ranges::count_if(line.tokens, isNumber) != 2 * std::ssize(columns))
        return {};
    return columns;
}

/// Whether the rows run without a gap from 0 or 1.
bool namesEveryRow(const std::map<int, int>& columns) {
    return std::ssize(columns) >= shortestPrintout && columns.begin()->first <= 1 &&
           columns.rbegin()->first - columns.begin()->first == std::ssize(columns) - 1;
}

Rewriting fromPairs(Lines lines) {
    Rewriting rewriting{{}, Message::tr("Each pair was read as a row and then a column.")};
    for (const Line& line : lines) {
        const std::map<int, int> columns = pairsIn(line);
        if (!namesEveryRow(columns)) {
            if (hasDigit(line))
                return {};
            continue;
        }
        QStringList list;
        for (const auto& [row, column] : columns)
            list << QString::number(column - columns.begin()->first);
        addLine(rewriting, line.number, u'[' + list.join(u' ') + u']');
    }
    return rewriting;
}

} // namespace

std::vector<Rewriting> rewritingsOf(Lines lines) {
    std::vector<Rewriting> found;
    for (const auto rewrite : {fromPairs, fromGameRecord, fromNamedLists, fromMinusOnes, fromDigits,
                               fromListsWithFooter, fromBareDecimalPoints, fromQuotedRows})
        if (Rewriting rewriting = rewrite(lines); !rewriting.lines.empty())
            found.push_back(std::move(rewriting));
    return found;
}

void refuseUnsizedPairs(Lines lines) {
    if (const std::map<int, int> columns = pairsIn(lines.front());
        columns.size() > 1 && !namesEveryRow(columns))
        throw FileError(Message::tr("pairs of row and column that leave rows out do not tell the "
                                    "side: list the columns, with - for an empty row"),
                        lines.front().number);
}

} // namespace gridwright::formats
