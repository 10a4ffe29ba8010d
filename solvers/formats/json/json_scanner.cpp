#include "formats/json/json_scanner.h"

#include "formats/limits.h"
#include "formats/message.h"

#include <QJsonDocument>
#include <QJsonValue>

#include <algorithm>

namespace gridwright::formats {

QByteArrayView JsonScanner::document() {
    const QByteArrayView whole = value();
    if (peek(); at_ < text_.size())
        fail(QJsonParseError::GarbageAtEnd);
    return whole;
}

void JsonScanner::list(const OnItem& onItem) {
    open();
    if (peek() != ']') {
        do {
            const QByteArrayView item = value();
            if (onItem)
                onItem(item);
        } while (take(','));
    }
    if (!take(']'))
        fail(peek() ? QJsonParseError::MissingValueSeparator : QJsonParseError::UnterminatedArray);
    --depth_;
}

void JsonScanner::object(const OnMember& onMember) {
    open();
    for (int keys = 1; peek() == '"'; ++keys) {
        if (keys > maxJsonKeys)
            fail(Message::tr("too many keys: the limit is %1").arg(maxJsonKeys));
        const QByteArrayView name = value();
        if (!take(':'))
            fail(QJsonParseError::MissingNameSeparator);
        const QByteArrayView member = value();
        if (onMember)
            onMember(name, member);
        if (!take(','))
            break;
        if (peek() == '}')
            fail(QJsonParseError::MissingObject);
    }
    if (!take('}'))
        fail(QJsonParseError::UnterminatedObject);
    --depth_;
}

QString JsonScanner::textOf(QByteArrayView string) {
    if (!string.contains('\\'))
        return QString::fromUtf8(string.sliced(1).chopped(1));
    return QJsonDocument::fromJson('[' + string.toByteArray() + ']')[0].toString();
}

QByteArrayView JsonScanner::value() {
    const char first = peek();
    const qsizetype start = at_;
    if (first == '[')
        list();
    else if (first == '{')
        object();
    else if (first == '"')
        string();
    else if (first == ']' || first == '}')
        fail(QJsonParseError::MissingObject);
    else if (first == 'n' || first == 't' || first == 'f')
        word();
    else
        number();
    return text_.sliced(start, at_ - start);
}

void JsonScanner::string() {
    for (++at_; at_ < text_.size(); ++at_) {
        if (text_[at_] == '"') {
            ++at_;
            return;
        }
        if (text_[at_] != '\\' || ++at_ == text_.size() || text_[at_] != 'u')
            continue;
        const QByteArrayView rest = text_.sliced(at_ + 1);
        const auto isHex = [](unsigned char byte) { return std::isxdigit(byte) != 0; };
        if (rest.size() < 4 || !std::ranges::all_of(rest.first(4), isHex))
            fail(QJsonParseError::IllegalEscapeSequence);
    }
    fail(QJsonParseError::UnterminatedString);
}

void JsonScanner::number() {
    const auto skip = [this](char one, char other) {
        const bool isNext = at_ < text_.size() && (text_[at_] == one || text_[at_] == other);
        at_ += isNext;
        return isNext;
    };
    const auto skipDigits = [this] {
        while (at_ < text_.size() && text_[at_] >= '0' && text_[at_] <= '9')
            ++at_;
    };
    const qsizetype start = at_;
    if (!skip('0', '0'))
        skipDigits();
    const qsizetype plainEnd = at_;
    if (at_ == start && skip('-', '-') && !skip('0', '0'))
        skipDigits();
    if (skip('.', '.'))
        skipDigits();
    if (skip('e', 'E')) {
        skip('+', '-');
        skipDigits();
    }
    bool isNumber = at_ > start && at_ == plainEnd;
    if (!isNumber)
        static_cast<void>(text_.sliced(start, at_ - start).toDouble(&isNumber));
    if (!isNumber)
        fail(QJsonParseError::IllegalNumber);
}

void JsonScanner::word() {
    for (const QByteArrayView known : {"null", "true", "false"}) {
        if (text_.sliced(at_).startsWith(known)) {
            at_ += known.size();
            return;
        }
    }
    fail(QJsonParseError::IllegalValue);
}

void JsonScanner::open() {
    if (++depth_ > maxJsonDepth)
        fail(Message::tr("nested too deeply: the limit is %1").arg(maxJsonDepth));
    ++at_;
}

char JsonScanner::peek() {
    for (; at_ < text_.size(); ++at_)
        if (const char byte = text_[at_];
            byte != ' ' && byte != '\n' && byte != '\t' && byte != '\r')
            return byte;
    return 0;
}

bool JsonScanner::take(char wanted) {
    const bool isNext = peek() == wanted;
    at_ += isNext;
    return isNext;
}

void JsonScanner::fail(QJsonParseError::ParseError error) const {
    fail(Message::tr("the JSON is damaged: %1").arg(QJsonParseError{0, error}.errorString()));
}

void JsonScanner::fail(const QString& cause) const {
    const qsizetype lastByte = std::max<qsizetype>(0, std::min(at_, text_.size() - 1));
    throw FileError(cause, 1 + text_.first(lastByte).count('\n'));
}

} // namespace gridwright::formats
