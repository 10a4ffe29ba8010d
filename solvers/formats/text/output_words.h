#pragma once

#include "formats/text/line_reader.h"

#include <stop_token>

namespace gridwright::formats {

/// Ends the judging of an output that is not in the contest's form.
struct MalformedOutput {
    qint64 line = 0;
    QString text;                  ///< A whole sentence.
    std::optional<qint64> panel{}; ///< As a Fault has it.
};

/// Ends the judging of an output when the user stops it.
struct ReadingStopped {};

/// The words of a program's output, in constant memory. As in a contest, only white space
/// separates them, and any white space will do.
class OutputWords {
public:
    explicit OutputWords(ByteSource source, std::stop_token stop = {})
        : source_(std::move(source)), stop_(std::move(stop)) {}

    /// Stays valid until the word after it is asked for.
    std::optional<QStringView> peek();
    std::optional<QStringView> next();
    /// The word last given by either, and its line.
    const QString& word() const { return word_; }
    qint64 line() const { return wordLine_; }

    /// The next word, which must be a whole number. One far off any board comes back less far off.
    std::optional<int> nextNumber();
    /// Throws if there is no word at all.
    void refuseEmpty();

private:
    std::optional<QChar> nextCharacter();
    bool readMore();

    ByteSource source_;
    std::stop_token stop_;
    std::optional<QStringDecoder> decoder_;
    QString buffer_;
    qsizetype position_ = 0;
    QString word_;
    bool isPeeked_ = false;
    bool afterReturn_ = false;
    qint64 line_ = 1;
    qint64 wordLine_ = 0;
};

} // namespace gridwright::formats
