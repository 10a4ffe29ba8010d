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
/// separates them. Line ends count, but not blank lines or the width of a gap.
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

    /// Whether another word follows the last one taken, on its line.
    bool lineGoesOn() { return peek() && wordLine_ == takenLine_; }

    /// The next line, which must exist and hold just `count` whole numbers. Each goes to `take`
    /// while word() has it. One far off any board comes back less far off. Returns the line.
    qint64 readNumbers(int count, const std::function<void(int)>& take);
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
    qint64 takenLine_ = 0;
};

} // namespace gridwright::formats
