#include "formats/text/output_words.h"

#include "formats/file_error.h"

#include <algorithm>
#include <utility>

namespace gridwright::formats {

namespace {

/// With what old editors and web pages add unseen.
bool isSpacing(QChar character) {
    constexpr char16_t endOfFileMark = 0x1A;
    constexpr char16_t lastAscii = 0x7F;
    return character.isSpace() || character == endOfFileMark ||
           (character.unicode() > lastAscii && character.category() == QChar::Other_Format);
}

} // namespace

std::optional<QStringView> OutputWords::peek() {
    constexpr qsizetype longestWord = 64;
    if (!std::exchange(isPeeked_, true)) {
        word_.resize(0);
        while (const std::optional<QChar> character = nextCharacter()) {
            if (isSpacing(*character)) {
                if (word_.isEmpty())
                    continue;
                break;
            }
            if (character->isNull())
                throw MalformedOutput{line_, Message::tr("The line holds a zero byte.")};
            wordLine_ = line_;
            word_ += *character;
            if (word_.size() > longestWord)
                throw MalformedOutput{
                    line_,
                    Message::tr("%1 is too long to be part of an answer.").arg(quoted(word_))};
        }
    }
    return word_.isEmpty() ? std::nullopt : std::optional<QStringView>(word_);
}

std::optional<QStringView> OutputWords::next() {
    const std::optional<QStringView> word = peek();
    isPeeked_ = !word; // A source that has ended is not asked again.
    takenLine_ = wordLine_;
    return word;
}

qint64 OutputWords::readNumbers(int count, const std::function<void(int)>& take) {
    constexpr int farOff = 1'000'000'000;
    for (int found = 0; found < count; ++found) {
        if (found > 0 && !lineGoesOn())
            throw MalformedOutput{
                takenLine_,
                Message::tr("The line has %n number(s), and needs %1.", nullptr, found).arg(count)};
        const std::optional<int> number = integerOf(next().value());
        if (!number)
            throw MalformedOutput{line(),
                                  Message::tr("%1 is not a whole number.").arg(quoted(word_))};
        take(std::clamp(*number, -farOff, farOff));
    }
    if (lineGoesOn())
        throw MalformedOutput{
            line(), Message::tr("The line goes on after %n number(s), with %1.", nullptr, count)
                        .arg(quoted(word_))};
    return takenLine_;
}

void OutputWords::refuseEmpty() {
    if (!peek())
        throw MalformedOutput{0, Message::tr("The output is empty.")};
}

std::optional<QChar> OutputWords::nextCharacter() {
    while (position_ == buffer_.size())
        if (!readMore())
            return std::nullopt;
    const QChar character = buffer_.at(position_++);
    const bool afterReturn = std::exchange(afterReturn_, character == u'\r');
    if (character == u'\r' || (character == u'\n' && !afterReturn))
        ++line_;
    return character;
}

bool OutputWords::readMore() {
    constexpr qsizetype longestMark = 4;
    QByteArray bytes = source_();
    if (bytes.isEmpty())
        return false;
    if (!decoder_) {
        for (QByteArray more; bytes.size() < longestMark && !(more = source_()).isEmpty();)
            bytes += more;
        decoder_.emplace(encodingOf(bytes));
    } else if (stop_.stop_requested()) {
        throw ReadingStopped();
    }
    buffer_ = decoder_->decode(bytes);
    position_ = 0;
    return true;
}

} // namespace gridwright::formats
