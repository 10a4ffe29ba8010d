#include "formats/text/line_reader.h"

#include "formats/file_error.h"

#include <QRegularExpression>

#include <algorithm>
#include <limits>
#include <utility>

namespace gridwright::formats {

namespace {

constexpr qsizetype longestPart = 1 << 16;

bool endsLine(QChar character) {
    const char16_t code = character.unicode();
    return code == u'\n' || code == u'\r' || code == 0x85 || code == 0x2028 || code == 0x2029;
}

bool separates(QChar character) {
    return character.isSpace() ||
           (!character.isDigit() && QStringView(u",;|\"'()[]{}").contains(character));
}

/// Undoes what word processors and web pages do to text.
QString plain(QStringView raw, qint64 number) {
    const auto isPlain = [](QChar each) { return (each >= u' ' && each <= u'~') || each == u'\t'; };
    if (std::all_of(raw.begin(), raw.end(), isPlain))
        return raw.toString();
    if (raw.contains(QChar::Null))
        throw FileError(Message::tr("there is a zero byte, so this is not plain text"), number);

    constexpr char16_t endOfFileMark = 0x1A;
    constexpr char16_t minusSign = 0x2212;
    QString text;
    for (const QChar character : raw.toString().normalized(QString::NormalizationForm_KC)) {
        const QChar::Category category = character.category();
        if (category == QChar::Punctuation_Dash || character == minusSign)
            text += u'-';
        else if (category == QChar::Punctuation_InitialQuote ||
                 category == QChar::Punctuation_FinalQuote)
            text += u'"';
        else if (category != QChar::Other_Format && category != QChar::Mark_NonSpacing &&
                 character != endOfFileMark)
            text += character;
    }
    return text;
}

/// Spreadsheets and numerical programs write 3 as 3.0 or 3.00E+00.
QString withWholeNumbers(const QString& text) {
    static const QRegularExpression decimal(
        R"((?<![\w.])\d{1,3}(\.0+|(\.\d+)?[eE]\+0?[0-2])(?![\w.]))");
    if (!text.contains(u".0") && !text.contains(u'+'))
        return text;
    QString whole;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : decimal.globalMatch(text)) {
        whole += QStringView(text).sliced(end, match.capturedStart() - end);
        whole += QString::number(match.capturedView().toDouble(), 'g', 15);
        end = match.capturedEnd();
    }
    return whole + text.sliced(end);
}

} // namespace

Line lineOf(QStringView raw, qint64 number) {
    const QString written = withWholeNumbers(plain(raw, number));
    Line line{.number = number, .text = written.trimmed(), .written = written};
    const QStringView text = line.text;
    for (auto next = text.begin(); next != text.end();) {
        const auto first = std::find_if_not(next, text.end(), separates);
        next = std::find_if(first, text.end(), separates);
        if (first != next)
            line.tokens.append(QStringView(first, next));
    }
    return line;
}

ByteSource sourceOf(const QByteArray& bytes) {
    constexpr qsizetype part = 1 << 20; // A reader decodes each at once.
    return [bytes, next = qsizetype{0}]() mutable {
        return bytes.mid(std::exchange(next, next + part), part);
    };
}

QStringConverter::Encoding encodingOf(const QByteArray& start) {
    if (const auto marked = QStringConverter::encodingForData(start))
        return *marked;
    QStringDecoder trial(QStringConverter::Utf8);
    [[maybe_unused]] const QString decoded = trial(start);
    // A decoder waits for the rest of a character that the last bytes begin, and sees no error.
    return trial.hasError() ? QStringConverter::Latin1 : QStringConverter::Utf8;
}

std::optional<Line> LineReader::next() {
    QStringView rest;
    qsizetype length = 0;
    do {
        if (start_ < buffer_.size() && std::exchange(afterReturn_, false) &&
            buffer_.at(start_) == u'\n')
            ++start_;
        rest = QStringView(buffer_).mid(start_, longestPart);
        length = std::find_if(rest.begin() + length, rest.end(), endsLine) - rest.begin();
    } while (length == rest.size() && length < longestPart && readMore());

    if (rest.isEmpty())
        return std::nullopt;
    if (length < rest.size()) {
        afterReturn_ = rest[length] == u'\r';
        start_ += length + 1;
        return lineOf(rest.first(length), number_++);
    }
    if (length == longestPart)
        length = rest.rend() - std::find_if(rest.rbegin(), rest.rend(), separates);
    if (length == 0)
        throw FileError::ofLine(number_, Message::tr("line %9 is too long to be part of a puzzle"));
    start_ += length;
    return lineOf(rest.first(length), number_);
}

bool LineReader::readMore() {
    const QByteArray bytes = source_();
    if (bytes.isEmpty())
        return false;
    if (!decoder_)
        decoder_.emplace(encodingOf(bytes));
    buffer_ = buffer_.sliced(std::exchange(start_, 0)) + QString(decoder_->decode(bytes));
    return true;
}

std::optional<int> integerOf(QStringView token) {
    const bool negative = token.startsWith(u'-');
    if (negative || token.startsWith(u'+'))
        token = token.sliced(1);
    if (token.isEmpty())
        return std::nullopt;
    qint64 value = 0;
    for (const QChar digit : token) {
        if (digit < u'0' || digit > u'9')
            return std::nullopt;
        value = std::min<qint64>(value * 10 + digit.digitValue(), std::numeric_limits<int>::max());
    }
    return static_cast<int>(negative ? -value : value);
}

bool isColumnToken(QStringView token) {
    return token == u"-" || integerOf(token);
}

bool readUpTo(const ByteSource& source, qsizetype size, QByteArray& bytes) {
    while (bytes.size() <= size) {
        const QByteArray more = source();
        if (more.isEmpty())
            return true;
        bytes += more;
    }
    return false;
}

} // namespace gridwright::formats
