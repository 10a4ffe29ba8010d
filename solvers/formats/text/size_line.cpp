#include "formats/text/grid.h"

#include <QRegularExpression>

namespace gridwright::formats {

namespace {

enum class Axis { Rows, Columns };

struct SizeWords {
    std::vector<SizeNumber> numbers;
    std::vector<Axis> labels;
};

bool addWords(const Line& line, SizeWords& words) {
    static const QRegularExpression piece(
        R"(\G[ :=]*(?:(?<number>[-+]?[0-9]+)(?![-+]))"
        R"(|(?<rows>rows?|height|m)(?!\p{L})|(?<columns>columns?|cols?|width|n)(?!\p{L}))"
        R"(|(?:size|by|x)(?!\p{L})|[*\x{D7}\x{2715}])[ :=]*)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype mostTokens = 12;
    if (line.tokens.size() > mostTokens)
        return false;
    QString text;
    for (const QStringView token : line.tokens)
        text.append(token).append(u' ');

    constexpr std::size_t mostNumbers = 8;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : piece.globalMatch(text)) {
        if (match.hasCaptured(u"number"))
            words.numbers.push_back({*integerOf(match.capturedView(u"number")), line.number});
        else if (match.hasCaptured(u"rows"))
            words.labels.push_back(Axis::Rows);
        else if (match.hasCaptured(u"columns"))
            words.labels.push_back(Axis::Columns);
        if (words.numbers.size() > mostNumbers)
            return false;
        end = match.capturedEnd();
    }
    return end == text.size();
}

} // namespace

std::optional<std::vector<SizeNumber>> sizeNumbers(Lines lines) {
    SizeWords words;
    for (const Line& line : lines)
        if (!addWords(line, words))
            return std::nullopt;
    if (words.numbers.size() == 2 && !words.labels.empty()) {
        if (words.labels == std::vector{Axis::Columns, Axis::Rows})
            std::swap(words.numbers[0], words.numbers[1]);
        else if (words.labels != std::vector{Axis::Rows, Axis::Columns})
            return std::nullopt;
    }
    return words.numbers;
}

bool isSizeLine(const Line& line) {
    SizeWords words;
    return addWords(line, words) && (!words.numbers.empty() || words.labels.size() == 2);
}

} // namespace gridwright::formats
