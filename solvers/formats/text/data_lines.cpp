#include "formats/text/data_lines.h"

#include "formats/all_forms.h"
#include "formats/text/grid.h"

#include <QRegularExpression>

namespace gridwright::formats {

namespace {

bool hasWord(const Line& line) {
    static const QRegularExpression word(R"(\p{L}{2}|\p{Lo})");
    return line.text.contains(word);
}

bool isDelimiter(QChar character) {
    return character == u',' || character == u';';
}

/// A line with a run of columns, or a spreadsheet's row that is mostly cells, is never skipped, so
/// that a remark or a slip beside them cannot make a panel or a row vanish.
bool holdsData(const Line& line) {
    constexpr int shortestRun = 3;
    const bool isOfSheet = line.text.contains(u'\t') || std::ranges::any_of(line.text, isDelimiter);
    const auto isCell = [](QStringView it) { return it.size() == 1 && isCellSymbol(it[0]); };
    if (isOfSheet && mostly(line.tokens, isCell))
        return true;
    int run = 0;
    return std::ranges::any_of(line.tokens, [&](QStringView token) {
        run = isColumnToken(token) ? run + 1 : 0;
        return run == shortestRun;
    });
}

bool holdsPieces(const Line& line) {
    bool holds = false;
    Games::forEach([&]<typename Game>(Game) {
        if constexpr (HasLetters<Game>)
            holds = holds || FormOf<Game>::holdsPieces(line);
    });
    return holds;
}

/// Words that no form gives a meaning.
bool isProse(const Line& line) {
    return hasWord(line) && !holdsData(line) && !isGridRow(line) && !holdsPieces(line) &&
           !isSizeLine(line);
}

bool isComment(const Line& line) {
    if (line.text.startsWith(u"//") || line.text.startsWith(u'!'))
        return true;
    const bool isMarked = line.text.startsWith(u'#') || line.text.startsWith(u'%');
    return isMarked && hasWord(line) && !isGridRow(line) &&
           (line.text[1].isSpace() || !holdsData(line));
}

/// An underline, the frame of a drawn board, or a Markdown fence.
bool isRule(const Line& line) {
    static const QRegularExpression rule(R"(^(={3,}|\+[-+=]+\+|```\w*)$)");
    return !line.text.front().isDigit() && line.text.contains(rule);
}

} // namespace

std::optional<Line> DataLines::next() {
    std::optional<Line> line = nextOrBlank();
    while (line && line->tokens.isEmpty())
        line = nextOrBlank();
    if (line)
        refuseEmptyCells(*line);
    return line;
}

std::optional<Line> DataLines::nextOrBlank() {
    while (std::optional<Line> line = reader_.next()) {
        if (line->tokens.isEmpty())
            return line;
        if (isRule(*line)) {
            bare_ = false;
        } else if (isComment(*line) || (!inData_ && isProse(*line))) {
            bare_ = false;
            if (skipped_++ == 0)
                firstSkipped_ = line;
        } else {
            inData_ = true;
            return line;
        }
    }
    return std::nullopt;
}

void DataLines::refuseEmptyCells(const Line& line) {
    if (std::none_of(line.text.begin(), line.text.end(), isDelimiter))
        return;
    bare_ = false;
    const auto delimitersIn = [](const QChar* first, const QChar* last) {
        return std::count_if(first, last, isDelimiter);
    };
    const qsizetype margin = delimitersIn(line.text.constData(), line.tokens.front().data());
    bool hasGap = line.number != lastNumber_ && margin != marginCells_.value_or(margin);
    lastNumber_ = line.number;
    if (!marginCells_ && !areLabels(line.tokens)) // The corner between labels is empty.
        marginCells_ = margin;
    for (qsizetype index = 1; index < line.tokens.size(); ++index)
        hasGap |= delimitersIn(line.tokens[index - 1].end(), line.tokens[index].begin()) > 1;
    if (hasGap)
        throw FileError::ofLine(line.number,
                                Message::tr("line %9 has an empty cell: write 0 for a white "
                                            "cell, or - for an empty row"));
}

std::vector<Line> DataLines::all() {
    std::vector<Line> lines;
    for (int count = 0; std::optional<Line> line = nextOrBlank();) {
        if (!line->tokens.isEmpty() && ++count > maxTextLines)
            throw FileError(Message::tr("too many lines: the limit is %1").arg(maxTextLines),
                            line->number);
        const bool mayBeRow = !lines.empty() || !line->written.isEmpty();
        if (!line->tokens.isEmpty() || (mayBeRow && std::ssize(lines) <= largestDrawing))
            lines.push_back(std::move(*line));
    }
    if (!inData_ && skipped_ == 0)
        throw FileError(Message::tr("there is no puzzle: the text is empty"));
    if (!inData_)
        return {};
    while (lines.back().written.isEmpty())
        lines.pop_back();
    noteOnBlanks_ = fillBlanks(lines, firstSkipped_ && firstSkipped_->text.startsWith(u'!'));
    bare_ &= !noteOnBlanks_;
    std::erase_if(lines, [](const Line& line) { return line.tokens.isEmpty(); });
    return lines;
}

QStringList DataLines::notes() const {
    QStringList notes;
    if (noteOnBlanks_)
        notes << *noteOnBlanks_;
    if (!firstSkipped_)
        return notes;
    const QString note =
        skipped_ == 1
            ? Message::tr("Line %1, %2, was skipped as a title or comment.")
            : Message::tr("%n line(s) were skipped as titles or comments, from line %1, %2.",
                          nullptr, static_cast<int>(skipped_));
    return notes << note.arg(firstSkipped_->number).arg(quoted(firstSkipped_->text));
}

} // namespace gridwright::formats
