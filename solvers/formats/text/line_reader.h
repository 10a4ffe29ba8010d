#pragma once

#include <QByteArray>
#include <QList>
#include <QStringDecoder>

#include <functional>
#include <optional>

namespace gridwright::formats {

/// Gives the next bytes of an input, and none at its end.
using ByteSource = std::function<QByteArray()>;

ByteSource sourceOf(const QByteArray& bytes);

/// Follows a byte-order mark, and without one takes bad UTF-8 for Latin-1.
QStringConverter::Encoding encodingOf(const QByteArray& start);

struct Line {
    qint64 number = 0;
    QString text; ///< Trimmed, with odd spaces, dashes and numbers made plain.
    /// The pieces of `text` between spaces, commas, semicolons, bars, quotes and brackets. A copy
    /// of the line shares the text, so they stay valid.
    QList<QStringView> tokens{};
    QString written{}; ///< As `text`, but not trimmed.
};

Line lineOf(QStringView raw, qint64 number);

/// Turns bytes into lines, in bounded memory. A very long one comes in parts with one number.
class LineReader {
public:
    explicit LineReader(ByteSource source) : source_(std::move(source)) {}

    std::optional<Line> next();

private:
    bool readMore();

    ByteSource source_;
    std::optional<QStringDecoder> decoder_;
    QString buffer_;
    qsizetype start_ = 0;
    qint64 number_ = 1;
    bool afterReturn_ = false;
};

/// The value of a token of digits, perhaps signed. One too large for an int becomes the largest.
std::optional<int> integerOf(QStringView token);

/// A number, or `-` for an empty row.
bool isColumnToken(QStringView token);

/// Adds to `bytes` until the source ends or they are more than `size`. Returns whether it ended.
bool readUpTo(const ByteSource& source, qsizetype size, QByteArray& bytes);

} // namespace gridwright::formats
